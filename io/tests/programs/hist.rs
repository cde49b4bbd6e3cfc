use crate::run::{column_of, winsor};

#[test]
fn bins_have_round_edges_and_hold_their_lower_one() {
    for (arguments, cells, bins) in [
        (
            "--cut n0 --bins 2",
            "0.1 0.2 0.3 0.4",
            "0,0.2,1,0 0.2,0.4,2,0 0.4,0.6,1,0",
        ),
        (
            "--cut n1 --bins 3",
            "-900 -1 0 1 5000",
            ",-1,1,1 -1,0,1,0 0,1,1,0 1,2,1,0 2,,1,1",
        ),
        ("--cut n1", "-inf 7 inf", ",7,1,1 7,8,1,0 8,,1,1"),
        (
            "--cut n1 --bins 1",
            "1e-300 0.3 0.35 1e300",
            ",0.3,1,1 0.3,0.4,2,0 0.4,,1,1",
        ),
        (
            "--cut n0 --bins 1",
            "-1e38 1 1.7e38",
            "-1e38,0,1,0 0,1e38,1,0 1e38,2e38,1,0",
        ),
        ("--cut n5", "3 3", "3,4,2,0"),
    ] {
        let rows: String = bins.split(' ').map(|bin| format!("x,{bin}\n")).collect();
        winsor(&format!("hist --format csv {arguments}"), column_of(cells))
            .prints(&format!("column,from,to,n,cut\n{rows}"));
    }
}

#[test]
fn the_drawing_shades_the_tails_and_fits_the_page() {
    let drawing = winsor(
        "hist -c x -g g --cut n1",
        "g,x\na,1\na,2\na,2\na,3\na,3\nb,\nc,4\n",
    )
    .stdout;
    let (half, whole) = ("█".repeat(28), "█".repeat(56));
    let tail = "░".repeat(28);
    let expected = format!(
        "\
x, g=a: 5 values, ░ n1 cuts 1 low and 1 high
 1  1 {tail}
 2  2 {whole} < low limit 2
 3  2 {half}{tail} < high limit 3

x, g=b: 0 values, 1 missing

x, g=c: 1 value, n1 has no limits here
 4  1 {}
",
        "█".repeat(71)
    );
    assert_eq!(drawing, expected);
    assert!(drawing.lines().all(|line| line.chars().count() <= 80));
}
