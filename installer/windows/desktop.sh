# Works the keyboard and the screen of with-wine's desktop.

soon() { # command
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.2
    done
}

screen_as_png() { xwdtopnm -quiet /checkout/build/windows/Xvfb_screen0 | pnmtopng -quiet; }
screen_sum() { cksum </checkout/build/windows/Xvfb_screen0; }
screen_differs_from() { [[ $(screen_sum) != "$1" ]]; }

screen_is_still() {
    local before
    before=$(screen_sum)
    sleep 0.3
    ! screen_differs_from "$before"
}

shoot() { # file without .png
    soon screen_is_still
    screen_as_png >"$1.png"
}

front_title_is() { [[ $(xdotool getactivewindow getwindowname 2>/dev/null) =~ $1 ]]; }

give_up() { # why
    screen_as_png >/checkout/build/windows/shots/failure.png
    echo "FAILED: $1; see build/windows/shots/failure.png" >&2
    exit 1
}

await_window() { # pattern of its title
    soon front_title_is "$1" || give_up "no window '$1' came to the front"
    soon screen_is_still
}

await_file() { soon test -s "$1" || give_up "$1 was not written"; }

press() { xdotool key --delay 100 "$@"; }

# Presses the keys, and fails unless the screen then changes.
press_to() { # what, keys
    local before
    soon screen_is_still
    before=$(screen_sum)
    press "${@:2}"
    soon screen_differs_from "$before" || give_up "$1"
    echo "ok: $1"
}
