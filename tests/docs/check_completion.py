"""The generated completions work in bash: check_completion.py FOLDER"""

import subprocess
import sys
from collections.abc import Iterator

from project import report

# As bash calls a completion: with the program, the word at the cursor and the word before.
ASK_BASH = """
source "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
compopt() { echo "<$2>"; }
read -r _ _ function _ < <(complete -p "$1")
"$function" "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
echo "${COMPREPLY[@]}"
"""

# <default> and <dirnames> leave it to Readline to offer files or folders.
OFFERS = {
    "bitqueens-cli t": "trace tests",
    "bitqueens-cli --v": "--version",
    "bitqueens-cli count --p": "--pin --part",
    "bitqueens-cli puzzle --p": "",
    "bitqueens-cli count 8 --format c": "csv cases",
    "bitqueens-cli count --format = j": "json",
    "bitqueens-cli count --threads ": "",
    "bitqueens-cli count --unique ": "<default>",
    "bitqueens-cli puzzle ": "",
    "bitqueens-cli puzzle -o ": "<default>",
    "bitqueens-cli tests --out-dir ": "<dirnames>",
    "bitqueens ": "<default>",
    "bitqueens 8 --l": "--lang --length",
    "bitqueens 8 --view ": "search board heat",
}


def problems(folder: str) -> Iterator[str]:
    for line, expected in OFFERS.items():
        words = line.split(" ")
        command = ["bash", "-c", ASK_BASH, "-", f"{folder}/{words[0]}.bash", *words]
        offered = subprocess.check_output(command, text=True).strip()
        if offered != expected:
            yield f"'{line}' offers '{offered}', not '{expected}'"


if __name__ == "__main__":
    report(problems(sys.argv[1]))
