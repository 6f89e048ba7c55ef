# Shared by the scripts that check the packages.

expect() { # what, wanted, found
    if [[ $3 != "$2" ]]; then
        echo "FAILED: $1: expected '$2', found '$3'" >&2
        exit 1
    fi
    echo "ok: $1"
}

expect_that() { # what, command
    expect "$1" yes "$("${@:2}" >/dev/null && echo yes)"
}

# A board with a Chinese title. It has 2 solutions.
write_titled_board() { # file
    printf '第二题\r\n4\r\n****\r\n****\r\n*.**\r\n****\r\n' >"$1"
}
