//! Turns text into UTF-8 on the way in, and sees whether it would encode back to the same bytes.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, DecoderResult, Encoder, EncoderResult, Encoding};

use super::{Aside, Error, ErrorKind};

/// The library's decoder as a reader. `encoding_rs_io` would replace damaged text unseen.
pub(super) struct Decoded<R> {
    bytes: R,
    /// Gone at the end of the input.
    decoder: Option<Decoder>,
    /// Gone once it has failed.
    round_trip: Option<RoundTrip>,
    aside: Aside,
}

impl<R> Decoded<R> {
    pub fn new(bytes: R, encoding: &'static Encoding, aside: Aside) -> Self {
        // UTF-16, which the library does not write, has only one spelling of any valid text.
        let round_trip = (encoding.output_encoding() == encoding).then(|| RoundTrip {
            encoder: encoding.new_encoder(),
            unmatched: Vec::new(),
        });
        Self {
            bytes,
            decoder: Some(encoding.new_decoder_without_bom_handling()),
            round_trip,
            aside,
        }
    }
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.bytes.fill_buf()?;
            let (is_last, name) = (bytes.is_empty(), decoder.encoding().name());
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(bytes, text, is_last);
            let fails =
                |trip: &mut RoundTrip| !trip.holds(&bytes[..read], &text[..written], is_last);
            if self.round_trip.take_if(fails).is_some() {
                self.aside.lock().lossy = Some(name);
            }
            self.bytes.consume(read);
            self.decoder.take_if(|_| is_last);
            if let DecoderResult::Malformed(..) = result {
                let message = format!("the text is cut short, or is not valid {name}");
                let error = Error::new(ErrorKind::Encoding, message);
                return Err(io::Error::other(
                    error.with_hint("--encoding names the encoding"),
                ));
            } else if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

/// ISO-2022-JP spells some text in several ways, and reads characters that it does not write.
struct RoundTrip {
    encoder: Encoder,
    /// The bytes that have been decoded, and whose text has not come out yet.
    unmatched: Vec<u8>,
}

impl RoundTrip {
    /// Whether the text so far encodes to the bytes so far, given the next of both.
    fn holds(&mut self, bytes: &[u8], text: &[u8], is_last: bool) -> bool {
        let text = str::from_utf8(text).expect("a decoder writes whole characters");
        let encoder = &mut self.encoder;
        let room = encoder.max_buffer_length_from_utf8_without_replacement(text.len());
        let mut again = Vec::with_capacity(room.expect("the text is one buffer"));
        let (result, _) =
            encoder.encode_from_utf8_to_vec_without_replacement(text, &mut again, is_last);
        self.unmatched.extend(bytes);
        if result != EncoderResult::InputEmpty || !self.unmatched.starts_with(&again) {
            return false;
        }
        self.unmatched.drain(..again.len());
        !is_last || self.unmatched.is_empty()
    }
}

/// The error for a table that would not be written again as it was read.
pub(super) fn would_change(encoding: &str) -> Error {
    let message = format!("some of this {encoding} text would not be written again byte for byte");
    Error::new(ErrorKind::Encoding, message)
        .with_hint("save the file as UTF-8, or ask for --format json")
}
