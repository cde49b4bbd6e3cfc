use crate::run::{column_of, winsor};

#[test]
fn only_the_tails_change() {
    for (cut, cells, clipped) in [
        ("n1", "50 10 NA 40.0 +20 30", "40 20 NA 40.0 +20 30"),
        ("p10:p90", "1 2 3 4", "1.3 2 3 3.7"),
        ("p10:p90 --decimals 2", "1 2 3 4", "1.30 2 3 3.70"),
        ("p10:p90 --method lower", "1 2 3 4", "1 2 3 3"),
        ("p40:p60", "0 1", "0.4 0.6"),
        ("n0:n1", "-inf 0.1 0.2 inf", "-inf 0.1 0.2 0.2"),
        ("n1", "1 inf inf", "inf inf inf"),
        ("n1 --drop", "5 1 NA 1 5 3", "5 NA 1 3"),
        ("p25:p75 --drop", "1 1 1 2 9", "1 1 1 2"),
    ] {
        winsor(&format!("clip --cut {cut}"), column_of(cells)).prints(&column_of(clipped));
    }
}

#[test]
fn the_changes_are_counted() {
    let table = "x,y\n1,5\n2,5\n3,\n9,4\n9,5\n";
    for (arguments, note) in [
        ("n1", "changed 2 values: 2 raised, 0 lowered"),
        ("n1:n2", "changed 4 values: 2 raised, 2 lowered"),
        ("n0", "changed 0 values: 0 raised, 0 lowered"),
        ("n1 --drop", "dropped 3 rows of 5"),
    ] {
        let ran = winsor(&format!("clip -c x..y --cut {arguments}"), table);
        assert_eq!(ran.stderr, format!("note: {note}\n"));
    }
}

#[test]
fn each_group_and_column_has_its_own_limits() {
    let table = "g,x,y\na,1,20\nb,7,7\na,2,30\nb,8,8\na,3,10\nc,5,\nb,9,9\n";
    winsor("clip -c x,y -g g --cut n0:n1", table)
        .prints("g,x,y\na,1,20\nb,7,7\na,2,20\nb,8,8\na,2,10\nc,5,\nb,8,8\n")
        .says("column \"x\" of group \"c\" is left as it is");
    winsor("clip -c x,y -g g --cut n0:n1 --drop", table)
        .prints("g,x,y\na,1,20\nb,7,7\nb,8,8\nc,5,\n");
}

#[test]
fn the_form_of_the_file_is_kept() {
    let table = |cells: [&str; 3]| {
        format!(
            "Logger\r\nid;v\r\n;°C\r\n\"a;\";{}\r\nb;{}\r\n\r\nc;{}",
            cells[0], cells[1], cells[2]
        )
    };
    winsor("clip -c v --cut n1", table(["9,5", "2,5", "0,5"])).prints(&table(["2,5"; 3]));
}

#[test]
fn fallbacks_and_idle_shares_get_a_note() {
    winsor("clip --cut n1", column_of("1e-300 0.1 1e300"))
        .ends_rows_with("0.1 0.1 0.1")
        .says("floats");
    winsor("clip --cut 10%", column_of("1 2 9"))
        .ends_rows_with("1 2 9")
        .says("10% cuts nothing");
}

#[test]
fn json_holds_the_clipped_values() {
    winsor("clip -c v --cut n0:n1 --format json", "Title\nid;v\n01;1,50\n02;NA\n03;9\n")
        .prints("[\n{\"id\":\"01\",\"v\":1.50},\n{\"id\":\"02\",\"v\":null},\n{\"id\":\"03\",\"v\":1.5}\n]\n");
}

#[test]
fn a_suffix_appends_the_winsorized_columns() {
    let table = "g;x;y\na;9,5;1 kg\na;2,50;NA\na;0,123456789012345678901;2 kg\n";
    winsor("clip -c y,x -g g --cut n0:n1 --suffix _w", table)
        .prints(
            "g;x;y;y_w;x_w\na;9,5;1 kg;1;2,5\na;2,50;NA;;2,50\n\
             a;0,123456789012345678901;2 kg;1;0,123456789012345678901\n",
        )
        .says("changed 2 values: 0 raised, 2 lowered");
    winsor(
        "clip --cut p10:p90 --decimals 2 --suffix w",
        column_of("1 2.125 3 4"),
    )
    .ends_rows_with("1.34 2.125 3 3.70");
    winsor(
        "clip --cut n0:n1 --suffix _w --format json",
        column_of("1.0 NA 2"),
    )
    .prints("[\n{\"x\":1.0,\"x_w\":1.0},\n{\"x\":null,\"x_w\":null},\n{\"x\":2,\"x_w\":1}\n]\n");
    winsor("clip --cut n1 --suffix _w --drop", "").fails(2, "cannot be used with");
}
