# Runs both Windows programs from a prompt, in the working folder. It needs expect.sh and `wine`.

try_commands() { # label, folder
    local cli=(wine "$2/bitqueens-cli.exe") window=(wine "$2/bitqueens.exe") format said status=0
    write_titled_board 棋盘.in
    expect "$1 counts a size" 92 "$("${cli[@]}" count 8)"
    expect "$1 expands a wildcard" 2 "$("${cli[@]}" count '棋*.in')"
    "${cli[@]}" count 棋盘.in -o 解数.csv
    expect_that "$1 keeps a Chinese title" grep 第二题 解数.csv

    expect_that "$1 gives help" grep -e --export <<<"$("${window[@]}" --help)"
    said=$("${window[@]}" 没有.in --export a.png 2>&1) || status=$?
    expect "$1 fails on a missing file" 2 $status
    expect_that "$1 names that file" grep 没有.in <<<"$said"

    for format in png svg pdf gif; do
        expect "$1 exports $format without remark" "" \
            "$("${window[@]}" 棋盘.in --export "一步.$format" --lang zh_CN 2>&1)"
    done
    expect_that "$1's PNG is whole" grep '2560 by 1440' <<<"$(pngtopnm 一步.png | pnmfile)"
    expect_that "$1's GIF moves" test "$(giftopnm -image=all 一步.gif | pnmfile -allimages | wc -l)" -gt 1
    expect_that "$1's SVG is in Chinese" grep 调用栈 一步.svg
    expect_that "$1's PDF is in Chinese" grep 调用栈 <<<"$(pdftotext 一步.pdf -)"
    expect "$1's PDF has only the built-in fonts" "" \
        "$(pdffonts 一步.pdf | tail -n +3 | grep -vE 'Inter|DejaVu|WenQuanYi')"
}
