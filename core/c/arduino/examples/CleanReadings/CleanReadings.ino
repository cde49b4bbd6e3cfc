// Reads A0 in bursts, drops each burst's glitches, and smooths what is left with a moving median.
#include <winsor.hpp>

winsor::Window<int16_t, 5> window;

void show(int16_t (&burst)[9]) {
  int16_t reading, smooth;
  // The mean without the two lowest and the two highest samples.
  int status = winsor::trimmed_mean(burst, 2, 2, &reading);
  if (status == WINSOR_OK) status = window.push(reading);
  if (status == WINSOR_OK) status = window.median(&smooth);

  if (status == WINSOR_OK) {
    Serial.print(F("reading:"));
    Serial.print(reading);
    Serial.print(F(" smooth:"));
    Serial.println(smooth);
  } else {
    Serial.print(F("error:"));
    Serial.println(status);
  }
}

void setup() {
  Serial.begin(115200);
  while (!Serial) {
  }
  // A made-up burst, to show the effect with nothing connected.
  int16_t glitches[] = {512, 515, 1023, 511, 0, 514, 513, 512, 516};
  show(glitches);
}

void loop() {
  int16_t burst[9];
  for (int16_t &sample : burst) sample = analogRead(A0);
  show(burst);
  delay(100);
}
