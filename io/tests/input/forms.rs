//! Made-up readings in the layouts of weather services, loggers and spreadsheets.

use winsor_io::table::Options;

use crate::support::{assert_reads, encoded, read, select};

/// The column must be found by its name and by its number.
#[track_caller]
fn assert_column(file: &str, name: &str, number: &str, values: &str) {
    assert_reads(&[(file, name, values), (file, number, values)]);
}

#[test]
fn a_logger_with_an_environment_line_and_two_units_rows() {
    let file = r#""TOA5","Site 4","CR1000","51234","CR1000.Std.32","CPU:met.CR1","6012","Hourly"
"TIMESTAMP","RECORD","AirT_Avg","Flag"
"TS","RN","Deg C",""
"","","Avg","Smp"
"2024-05-01 01:00:00",0,11.25,1
"2024-05-01 02:00:00",1,"NAN",0
"2024-05-01 03:00:00",2,"INF",1
"#;
    assert_column(file, "AirT_Avg", "3", "11.25 _ inf");
    assert_column(file, "flag", "4", "1 0 1");
}

#[test]
fn a_plot_title_over_names_with_commas() {
    let file = "\u{feff}\"Plot Title: 2041\"\r\n\"#\",\"Date Time, GMT+01:00\",\"Temp, °C\",\"Stopped\"\r\n\
        1,05/01/24 10:00:00 AM,21.473,\r\n2,05/01/24 10:15:00 AM,21.569,\r\n3,05/01/24 10:16:02 AM,,Logged\r\n";
    assert_column(file, "Temp, °C", "3", "21.473 21.569 _");
    assert_column(file, "#", "1", "1 2 3");
}

#[test]
fn metadata_tables_and_remarks_in_the_margin() {
    let file = "\u{feff}Stationsnamn;Stationsnummer;Stationsnät;Mäthöjd (meter över marken)
Norrby;12345;Stationsnät;2.0

Parameternamn;Beskrivning;Enhet
Lufttemperatur;momentanvärde, 1 gång/tim;celsius

Tidsperiod (fr.o.m);Tidsperiod (t.o.m);Höjd;Latitud;Longitud
1996-10-01 00:00:00;2024-05-01 06:00:00;43.1;59.3;18.0

Datum;Tid (UTC);Lufttemperatur;Kvalitet;;Tidsutsnitt:
2024-01-01;00:00:00;-1.5;G;;Kontrollerade data
2024-01-01;01:00:00;-2.0;G;;
2024-01-01;02:00:00;-2.5;Y
2024-01-01;03:00:00;-3.5;G
2024-01-01;04:00:00;-4.5;G
";
    assert_column(file, "Lufttemperatur", "3", "-1.5 -2 -2.5 -3.5 -4.5");
}

#[test]
fn prose_over_aligned_columns_with_loose_units() {
    let file = "Northby
Location: 450900E 207200N, Lat 51.761 Lon -1.262, 63 metres amsl
Missing data (more than 2 days missing in month) is marked by  ---.
The rain and sun totals are monthly.
   yyyy  mm   tmax    tmin      af    rain     sun
              degC    degC    days      mm   hours
   1953   1    8.4     2.7       4    62.8     ---
   1953   2    3.2    -1.8      19     ---     ---
   1953   3    7.7    -0.6      20    25.9    99.1
";
    assert_column(file, "rain", "6", "62.8 _ 25.9");
    assert_column(file, "yyyy", "1", "1953 1953 1953");
}

#[test]
fn a_commented_header_and_commented_units() {
    let file = "#YY  MM DD hh mm WDIR WSPD   PRES  ATMP
#yr  mo dy hr mn degT m/s     hPa  degC
2024 05 01 10 50 200  5.0  1013.2    MM
2024 05 01 10 40 210  6.0  1013.3  14.5
";
    assert_column(file, "WSPD", "7", "5 6");
    assert_column(file, "YY", "1", "2024 2024");
    assert_eq!(
        read(file, &Options::new().missing("MM"), &select("ATMP")).unwrap(),
        "_ 14.5"
    );
}

#[test]
fn a_legend_over_a_commented_header() {
    let file = "SOURCE: A NATIONAL INSTITUTE\r\n\r\nHH = hour (12 UT=13 MET, 14 MEZT)\r\nT  = temperature (in 0.1 degrees) at 1.50 m\r\n\
        P  = pressure (in 0.1 hPa)\r\n\r\n# STN,   HH,    T,    P\r\n\r\n  111,    1,   49,10215\r\n  111,    2,     ,10211\r\n";
    assert_column(file, "T", "3", "49 _");
    assert_column(file, "stn", "1", "111 111");
}

#[test]
fn a_location_table_over_the_readings() {
    let file = "latitude,longitude,elevation,timezone\n52.5,13.4,38.0,GMT\n\ntime,temperature_2m (°C)\n2024-05-01T00:00,12.5\n2024-05-01T01:00,NaN\n";
    assert_column(file, "temperature_2m (°C)", "2", "12.5 _");
    assert_reads(&[(file, "", "12.5 _")]);
}

#[test]
fn every_field_quoted_with_decimal_commas() {
    let file = "\u{feff}\"Longitude (x)\",\"Nom de la station\",\"Temp (°C)\",\"Temp Indicateur\"\n\
        \"-73,75\",\"VILLE, EST\",\"-5,5\",\"\"\n\"-73,75\",\"VILLE, EST\",\"\",\"M\"\n\"-73,75\",\"VILLE, EST\",\"2,0\",\"\"\n";
    assert_column(file, "Temp (°C)", "3", "-5.5 _ 2");
}

#[test]
fn key_and_value_lines_over_a_quoted_table() {
    let file = "\"Norte\"\n\"Actualizado: lunes, 06 mayo 2024 a las 10:22 hora oficial\"\n\n\
        \"Fecha y hora oficial\",\"Temperatura (ºC)\",\"Dirección del viento\"\n\"06/05/2024 10:00\",\"14.5\",\"Sur\"\n\"06/05/2024 09:00\",\"13.0\",\"Oeste\"\n";
    for request in ["Temperatura (ºC)", "2", ""] {
        assert_eq!(
            read(
                encoded(file, "iso-8859-15"),
                &Options::new(),
                &select(request)
            )
            .unwrap(),
            "14.5 13"
        );
    }
}

#[test]
fn several_header_rows_in_shift_jis() {
    let file = "ダウンロードした時刻：2024/05/01 10:00:00\r\n\r\n,北町,北町,北町\r\n年月日,平均気温(℃),平均気温(℃),平均気温(℃)\r\n\
        ,,,\r\n,,品質情報,均質番号\r\n2024/4/1,12.5,8,1\r\n2024/4/2,13.5,8,1\r\n";
    let file = encoded(file, "shift_jis");
    assert_eq!(
        read(&file, &Options::new(), &select("2").key("年月日")).unwrap(),
        "12.5 13.5"
    );
    assert_eq!(
        read(&file, &Options::new(), &select("2")).unwrap(),
        "12.5 13.5"
    );
    let error = read(&file, &Options::new(), &select("平均気温(℃)")).unwrap_err();
    assert!(
        error.to_string().contains("column 2 and column 3"),
        "{error}"
    );
}

#[test]
fn a_sheet_saved_with_spare_rows_and_columns() {
    let file = "Date;Time;CO(GT);T;;\r\n10/03/2004;18.00.00;2,6;13,6;;\r\n10/03/2004;19.00.00;-200;-200,0;;\r\n;;;;;\r\n;;;;;\r\n";
    assert_eq!(
        read(file, &Options::new().missing("-200"), &select("")).unwrap(),
        "2.6|13.6 _|_"
    );
}

#[test]
fn a_header_with_an_index_column() {
    let file = "\"\",\"temp\"\n\"1\",1.5\n\"2\",2.5\n";
    assert_column(file, "temp", "2", "1.5 2.5");
    assert_reads(&[(file, "", "1|1.5 2|2.5")]);
}

#[test]
fn serial_monitors() {
    assert_reads(&[
        (
            "Booting...\r\nSensor ready\r\n512\r\n514\r\n",
            "",
            "512 514",
        ),
        (
            "Booting v1.2\r\n\r\nms\ttemp\r\n100\t21.50\r\n200\tnan\r\n",
            "temp",
            "21.5 _",
        ),
        (
            "Starting up\r\n100,21.5,40\r\n200,21.6,41\r\n",
            "2",
            "21.5 21.6",
        ),
        (
            "10:00:01.123 -> 512\r\n10:00:02.125 -> 514\r\n",
            "",
            "512 514",
        ),
    ]);
}
