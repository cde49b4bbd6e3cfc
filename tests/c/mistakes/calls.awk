# Prints a wrong call on each line, from the declarations of winsor.h. With mistake=status it ignores the status
# of each function. Otherwise `mistake` is a number, which it gives for each integer but a reading.
# A negative one is given only for those without a sign that have under 64 bits everywhere.
BEGIN {
    FS = "[()]"
    print "#include <winsor.h>"
    if (mistake == "Share()") print "struct Share { operator float() const; };"
    print "void wrong(void *p, double variable) {"
}
END { print "(void)variable; }" }

function call(wrong,    place, text, type) {
    for (place = 1; place <= count; place++) {
        type = parameters[place]
        sub(/[a-z_]+$/, "", type)
        text = text (place > 1 ? ", " : "") (place == wrong ? mistake : type ~ /\*/ ? "(" type ")p" : 1)
    }
    return name "(" text ")"
}

/^WINSOR_USE_ int / {
    name = substr($1, length("WINSOR_USE_ int ") + 1)
    count = split($2, parameters, ", ")
    if (mistake == "status") print call(0) "; /* wrong */"
    else for (place = 1; place <= count; place++)
        if (parameters[place] ~ /_t [a-z_]+$/ && parameters[place] !~ / (sample|value|lowest)$/ &&
            (mistake !~ /^-/ || parameters[place] ~ /^uint(8|16|32)/))
            print "if (" call(place) ") return; /* wrong */"
}
