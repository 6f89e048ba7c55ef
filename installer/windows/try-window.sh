# Takes the Windows window through a class, in Chinese and in the working folder. It needs
# expect.sh, desktop.sh and `wine`.

board_title='第二题.*BitQueens'

activate_board() {
    xdotool search --onlyvisible --class bitqueens.exe windowactivate 2>/dev/null &&
        front_title_is "$board_title"
}

front_is_not() { [[ $(xdotool getactivewindow 2>/dev/null || echo "$1") != "$1" ]]; }

# Accepts the dialog in front, and answers Windows' own dialog for saving, which has the same title.
save_as() { # pattern of the title, file
    local first
    first=$(xdotool getactivewindow)
    press Return
    soon front_is_not "$first"
    await_window "$1"
    press Home shift+End
    xdotool type --delay 20 "$2"
    press Return
    await_file "$2"
    # Under Wine no window has the keyboard after two dialogs close together.
    soon activate_board
    await_window "$board_title"
}

try_window() { # label, folder, start of the screenshots' names
    local cli=(wine "$2/bitqueens-cli.exe") format window
    wine reg delete 'HKCU\Software\bitqueens' /f >/dev/null 2>&1 || true
    printf '8\r\n' >第二题.in
    printf '********\r\n%.0s' {1..8} >>第二题.in
    wine "$2/bitqueens.exe" 第二题.in --lang zh_CN >window.log 2>&1 &
    window=$!
    await_window "$board_title"

    press_to "$1 steps" Right Right Right Right Right Right Right Right
    shoot "$3-step"

    xdotool mousemove --window "$(xdotool getactivewindow)" 200 200 click 1
    await_window '\*'
    press ctrl+s
    await_window '^[^*]*BitQueens'
    expect "$1 blocks a square and saves" 1 "$(tr -cd . <第二题.in | wc -c)"
    shoot "$3-blocked"

    press ctrl+e
    await_window 导出
    shoot "$3-export-counts"
    save_as 导出 counts.csv
    expect_that "$1 exports the count" grep "第二题.*,$("${cli[@]}" count 第二题.in)" counts.csv

    press_to "$1 shows the heat map" ctrl+2
    shoot "$3-heat-map"

    press_to "$1 shows a bit trick" ctrl+3
    shoot "$3-bits"

    press_to "$1 shows Write" ctrl+4
    shoot "$3-write"

    press_to "$1 shows the lessons" ctrl+5
    shoot "$3-lesson"

    press ctrl+q
    wait $window
    expect "$1 closes without remark" "" "$(cat window.log)"
}

try_lesson_file() { # file, start of the screenshot's name
    local key
    # Windows merges the user's file types with the machine's. Wine reads only the machine's.
    for key in .bqlesson BitQueens.Lesson; do
        wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f >/dev/null
    done
    cp "$1" 第三课.bqlesson
    wine start 第三课.bqlesson
    await_window BitQueens
    shoot "$2-lesson-file"
    press ctrl+q
}
