//! `winsor columns`.

use crate::run::winsor;

const HEADER: &str = "number,name,kind,values,missing,other,example\n";

#[test]
fn each_column_has_the_kind_of_most_cells() {
    let file =
        "Cold room\nprobe;Temp;Note\n;°C;\na;3,9;ok\nb;4,1;\nc;NA;ok\nd;4,0;ok\ne;ERR;door\n";
    winsor("columns", file)
        .prints(&format!(
            "{HEADER}1,probe,text,5,0,0,a\n2,Temp,number,3,1,1,\"3,9\"\n3,Note,text,4,1,0,ok\n"
        ))
        .says("delimiter semicolon, decimal comma, header on line 2, encoding UTF-8")
        .says("row of units");
}

#[test]
fn times_units_and_markers_are_told_apart() {
    let file = "day,at,ms,seat,none,v\n2025-03-01,08:30,12 ms,1A,,-999\nday,at,ms,seat,none,v\n\
                2025-03-02,09:00,14 ms,2B,,T\n2025-03-03,soon,1 s,3C,,5\n";
    winsor("columns --na v=-999 --map T=0", file).prints(&format!(
        "{HEADER}1,day,time,3,0,0,2025-03-01\n2,at,time,2,0,1,08:30\n3,ms,number,2,0,1,12 ms\n\
         4,seat,text,2,0,1,1A\n5,none,empty,0,3,0,\n6,v,number,2,1,0,5\n"
    ));
}

#[test]
fn a_table_without_numbers_has_columns_too() {
    winsor("columns", "a,=b\nx,@y\n")
        .prints(&format!("{HEADER}1,a,text,1,0,0,x\n2,'=b,text,1,0,0,'@y\n"));
}

#[test]
fn a_refusal_still_shows_the_guess() {
    winsor("columns", "a,b\n1,2\n3\n4,5\n")
        .fails(1, "line 3")
        .says("delimiter comma");
}

#[test]
fn a_delimiter_at_the_end_makes_no_column() {
    for command in ["columns", "roll -c v -w 1 -s max --format json"] {
        let plain = winsor(command, "k,v\na,1\nb,2\n").stdout;
        winsor(command, "k,v,\na,1,\nb,2,\n").prints(&plain);
        let kept = winsor(command, "k,v,\na,1,\nb,2,late\n").stdout;
        assert!(kept.contains("late"), "{kept}");
    }
}
