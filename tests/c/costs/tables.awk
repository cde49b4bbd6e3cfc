# Makes Markdown of the measured costs, and fails if a budget is broken.
BEGIN {
    OURS = "winsor_trimmed_mean_i16"
    RIVAL = "mean_by_insertion_sort"
    label[RIVAL] = "*Rival:* insertion sort and a sum"
    label["mean_by_qsort"] = "*Rival:* `qsort` and a sum"
}

function grouped(number) {
    return number < 1000 ? number : sprintf("%s,%03d", grouped(int(number / 1000)), number % 1000)
}

function fail(message) {
    print "error: " message >"/dev/stderr"
    failed = 1
}

function budget(what, measured, limit, holds) {
    print "| " what " | " measured " | " limit " |"
    if (!holds) fail("over budget: " what)
}

function over_rival(n, limit, is_strict,    ratio) {
    ratio = instructions[OURS, n] / instructions[RIVAL, n]
    budget("Its instructions over insertion sort and a sum, n = " n, sprintf("%.2f×", ratio),
           (is_strict ? "< " : "≤ ") limit "×", ratio > 0 && (is_strict ? ratio < limit : ratio <= limit))
}

{
    name = $1; n = $2; instructions[name, n] = $3; stack = $4; answers[name, n] = $5; flash[name] = $6
    if (name in label) {
        if ($5 != answers[OURS, n]) fail(name " gives other answers than " OURS)
        title = label[name]
    } else {
        title = "`" name "`"
        gsub(/ /, "`, `", title)
    }
    sizes = grouped($6) " | " grouped($7) " | " $8
    if (name == previous) { title = ""; sizes = " | | " }
    rows = rows "| " title " | " grouped(n) " | " grouped($3) " | " grouped(stack) " | " sizes " |\n"
    previous = name
}

END {
    print "\nThese figures are from " tools ".\n"
    print "| Call | n | M0 instructions | M0 stack | M0 flash | Uno flash | Uno constants in RAM |"
    print "|---|--:|--:|--:|--:|--:|--:|\n" rows
    print "| Budget on the M0 | Measured | Limit |\n|---|--:|--:|"
    budget("`" OURS "`: bytes of flash", grouped(flash[OURS]), "≤ 1,700", flash[OURS] <= 1700)
    over_rival(9, 1.1, 0)
    over_rival(31, 1, 1)
    over_rival(255, 1, 1)
    exit failed
}
