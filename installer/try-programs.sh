# Runs both programs of a Linux package in the working folder. It needs expect.sh.

# Prints the title of the window that the command opens.
window_title() {
    # shellcheck disable=SC2016
    timeout 120 xvfb-run -n 50 -a -s '-screen 0 1366x768x24 -noreset' bash -c '
        "$@" & trap "kill $!; wait" EXIT
        timeout 60 xdotool search --sync --onlyvisible --name BitQueens getwindowname' - "$@"
}

try_programs() { # label, folder, how to start them
    local cli=("${@:3}" "$2/bitqueens-cli") window=("${@:3}" "$2/bitqueens")
    write_titled_board 棋盘.in
    expect "$1 counts a size" 92 "$("${cli[@]}" count 8)"
    expect "$1 counts a file" 2 "$("${cli[@]}" count 棋盘.in)"
    expect_that "$1 keeps a Chinese title" grep 第二题 <<<"$("${cli[@]}" count 棋盘.in --format csv)"
    rm -f step.svg
    expect "$1 exports without remark" "" "$("${window[@]}" 棋盘.in --export step.svg --lang zh_CN 2>&1)"
    expect_that "$1 exports in Chinese" grep 调用栈 step.svg
    expect_that "$1 opens the window" grep BitQueens <<<"$(window_title "${window[@]}" 棋盘.in)"
}
