<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Msg</name>
    <message>
        <source>every {0}</source>
        <translation>各次的 {0}</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program misses a free square in row {1}.</source>
        <translation>在 {0}×{0} 棋盘上，你的程序漏掉了第 {1} 行的一个可放位置。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program lets two queens share a column, in row {1}.</source>
        <translation>在 {0}×{0} 棋盘上，你的程序在第 {1} 行让两个皇后同列了。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program lets two queens share a diagonal, in row {1}.</source>
        <translation>在 {0}×{0} 棋盘上，你的程序在第 {1} 行让两个皇后同在一条对角线上。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program takes a blocked square in row {1}.</source>
        <translation>在 {0}×{0} 棋盘上，你的程序在第 {1} 行把皇后放到了障碍格上。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program counts before row {1} has a queen.</source>
        <translation>在 {0}×{0} 棋盘上，第 {1} 行还没放皇后，你的程序就计数了。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program fills every row, but does not count it.</source>
        <translation>在 {0}×{0} 棋盘上，每一行都放好了，你的程序却没有计数。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program picks a square beyond the edge, in row {1}.</source>
        <translation>在 {0}×{0} 棋盘上，你的程序在第 {1} 行选了棋盘外的格子。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program has to be stopped.</source>
        <translation>在 {0}×{0} 棋盘上，你的程序无法继续运行。</translation>
    </message>
    <message>
        <source>`{0}` runs before `{1}`, so put brackets round `{2}`.</source>
        <translation>`{0}` 的优先级比 `{1}` 高，会先算，所以要给 `{2}` 加上括号。</translation>
    </message>
    <message>
        <source>The shift is missing: a diagonal moves one column with each row.</source>
        <translation>少了移位：每往下一行，对角线就偏移一列。</translation>
    </message>
    <message>
        <source>The shift goes the wrong way.</source>
        <translation>移位的方向反了。</translation>
    </message>
    <message>
        <source>`!` gives only 0 or 1. To flip every bit, write `~`.</source>
        <translation>`!` 的结果只有 0 或 1。按位取反要用 `~`。</translation>
    </message>
    <message>
        <source>`{0}` gives only 0 or 1. To work bit by bit, write `{1}`.</source>
        <translation>`{0}` 的结果只有 0 或 1。按位运算要用 `{1}`。</translation>
    </message>
    <message>
        <source>It has 1s beyond the board. Trim them off with `&amp; {all}`.</source>
        <translation>棋盘之外的位上也有 1。请用 `&amp; {all}` 把它们去掉。</translation>
    </message>
    <message>
        <source>It ignores the blocked squares, which are in {blocked[k]}.</source>
        <translation>它没有考虑障碍格，障碍格记在 {blocked[k]} 里。</translation>
    </message>
    <message>
        <source>It takes no notice of {0}.</source>
        <translation>它没有用到 {0}。</translation>
    </message>
    <message>
        <source>The new queen is left out: {p} never joins {0}.</source>
        <translation>漏掉了新放的皇后：{p} 没有并入 {0}。</translation>
    </message>
    <message>
        <source>The earlier queens are forgotten: {0} is not handed on.</source>
        <translation>丢掉了之前的皇后：{0} 没有传给下一层。</translation>
    </message>
    <message>
        <source>It is 1 too large: take 1 away to get {n} ones.</source>
        <translation>它大了 1：减去 1 才是 {n} 个 1。</translation>
    </message>
    <message>
        <source>Look at {0}.</source>
        <translation>请检查：{0}。</translation>
    </message>
    <message>
        <source>The same slip is in more than one box.</source>
        <translation>不止一个框里有同样的错误。</translation>
    </message>
    <message>
        <source>{ld} and {rd} have swapped jobs, which changes nothing.</source>
        <translation>{ld} 和 {rd} 的作用互换了，这不影响结果。</translation>
    </message>
    <message>
        <source>Every call tries just the free squares, on open and blocked boards up to {0}×{0}.</source>
        <translation>在 {0}×{0} 以内的空棋盘和有障碍的棋盘上，每次调用尝试的都恰好是可放位置。</translation>
    </message>
    <message>
        <source>Every call tries just the free squares, on open boards up to {0}×{0}.</source>
        <translation>在 {0}×{0} 以内的空棋盘上，每次调用尝试的都恰好是可放位置。</translation>
    </message>
    <message>
        <source>So do the first calls on larger ones, up to {0}×{0}.</source>
        <translation>在更大的棋盘上（直到 {0}×{0}），开头的若干次调用也是如此。</translation>
    </message>
    <message>
        <source>Your program is right.</source>
        <translation>你的程序是对的。</translation>
    </message>
    <message>
        <source>Your program is right on open boards.</source>
        <translation>你的程序在空棋盘上是对的。</translation>
    </message>
    <message>
        <source>It never reads {blocked[k]}, so no blocked board was tried.</source>
        <translation>它没有用到 {blocked[k]}，所以没有测试有障碍的棋盘。</translation>
    </message>
    <message>
        <source>level {0}</source>
        <translation>第 {0} 层</translation>
    </message>
    <message>
        <source>Your turn: the search waits for your answer.</source>
        <translation>轮到你了：搜索在等你的答案。</translation>
    </message>
    <message>
        <source>+ equals | here: {p} is a free square, so nothing carries.</source>
        <translation>这里 + 等于 |：{p} 是可放的位置，相加不会进位。</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>0 列</translation>
    </message>
    <message>
        <source>column {0}</source>
        <translation>第 {0} 列</translation>
    </message>
    <message>
        <source>{0} columns</source>
        <translation>共 {0} 列</translation>
    </message>
    <message>
        <source>columns {0} and {1}</source>
        <translation>第 {0}、{1} 列</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>the first call has returned.</source>
        <translation>最外层的调用已经返回。</translation>
    </message>
    <message>
        <source>Gather the used columns and the {ld} diagonals:</source>
        <translation>合并已占用的列和 {ld} 对角线：</translation>
    </message>
    <message>
        <source>Add the {rd} diagonals:</source>
        <translation>再加上 {rd} 对角线：</translation>
    </message>
    <message>
        <source>Add this row’s blocked squares:</source>
        <translation>再加上这一行的障碍：</translation>
    </message>
    <message>
        <source>Flip every bit, so that 1 means free:</source>
        <translation>按位取反，让 1 表示可放：</translation>
    </message>
    <message>
        <source>{0} becomes {1}, and the bits beyond the board turn to 1 too.</source>
        <translation>{0} 变成 {1}，棋盘之外的位也都变成了 1。</translation>
    </message>
    <message>
        <source>Keep only the bits that are on the board:</source>
        <translation>只保留棋盘之内的位：</translation>
    </message>
    <message>
        <source>Flip the taken squares and keep the bits on the board:</source>
        <translation>把不能放的位置取反，只保留棋盘之内的位：</translation>
    </message>
    <message>
        <source>{pos} is not 0, so there is a square to try:</source>
        <translation>{pos} 不是 0，还有位置可以试：</translation>
    </message>
    <message>
        <source>row {0} still has {1}.</source>
        <translation>第 {0} 行还剩{1}。</translation>
    </message>
    <message>
        <source>Negate {pos}, which flips every bit above its lowest 1:</source>
        <translation>取 {pos} 的相反数，最低位 1 以上的位全部翻转：</translation>
    </message>
    <message>
        <source>{0} becomes {1}.</source>
        <translation>{0} 变成 {1}。</translation>
    </message>
    <message>
        <source>{pos} &amp; -{pos} keeps only the lowest 1:</source>
        <translation>{pos} &amp; -{pos} 就是 lowbit，只留下最低位的 1：</translation>
    </message>
    <message>
        <source>{p} = {0}, so {1} is tried next.</source>
        <translation>{p} = {0}，接下来试{1}。</translation>
    </message>
    <message>
        <source>Take {p} out of {pos}, so that it is tried only once:</source>
        <translation>从 {pos} 里去掉 {p}，这样它只会被试一次：</translation>
    </message>
    <message>
        <source>{pos} = {0}: this row has nothing else to try.</source>
        <translation>{pos} = {0}，这一行没有别的位置可试了。</translation>
    </message>
    <message>
        <source>{pos} = {0}, which leaves {1} for later.</source>
        <translation>{pos} = {0}，以后再试的还有{1}。</translation>
    </message>
    <message>
        <source>The queen lands, and her column joins {row}:</source>
        <translation>放下皇后，她的列并入 {row}：</translation>
    </message>
    <message>
        <source>Her bit joins {ld}:</source>
        <translation>她的位并入 {ld}：</translation>
    </message>
    <message>
        <source>Her bit joins {rd}:</source>
        <translation>她的位并入 {rd}：</translation>
    </message>
    <message>
        <source>Back in row {0}, the queen leaves {1}:</source>
        <translation>回溯到第 {0} 行，拿走{1}的皇后：</translation>
    </message>
    <message>
        <source>this call’s own masks never changed, so there is nothing to undo.</source>
        <translation>这一层自己的掩码从未改变，所以不用恢复现场。</translation>
    </message>
    <message>
        <source>The search is over, and the count is {0}:</source>
        <translation>搜索结束，共计 {0} 个：</translation>
    </message>
    <message>
        <source>The search is over:</source>
        <translation>搜索结束：</translation>
    </message>
    <message>
        <source>every free square of the first row has been tried.</source>
        <translation>第一行每个可放的位置都试过了。</translation>
    </message>
    <message>
        <source>{row} = {0}, {ld} = {1}, {rd} = {2}.</source>
        <translation>{row} = {0}，{ld} = {1}，{rd} = {2}。</translation>
    </message>
    <message>
        <source>{0} gives {1}.</source>
        <translation>{0} 得到 {1}。</translation>
    </message>
    <message>
        <source>Work out the next call’s {0}:</source>
        <translation>算出下一层的 {0}：</translation>
    </message>
    <message>
        <source>The search is about to start:</source>
        <translation>搜索即将开始：</translation>
    </message>
    <message>
        <source>Is it time to count?</source>
        <translation>到递归边界了吗？</translation>
    </message>
    <message>
        <source>Yes: {0} is true.</source>
        <translation>到了：{0} 为真。</translation>
    </message>
    <message>
        <source>No: {0} is false.</source>
        <translation>没到：{0} 为假。</translation>
    </message>
    <message>
        <source>Work out {pos}:</source>
        <translation>计算 {pos}：</translation>
    </message>
    <message>
        <source>Pick a square:</source>
        <translation>选一个位置：</translation>
    </message>
    <message>
        <source>Cross it off:</source>
        <translation>把它划掉：</translation>
    </message>
    <message>
        <source>Press Play to watch the search, or click a square to block it.</source>
        <translation>按“播放”观看搜索，或点击格子设置障碍。</translation>
    </message>
    <message>
        <source>{all} = {0} has a 1 for every column.</source>
        <translation>{all} = {0}，每一列对应一个 1。</translation>
    </message>
    <message>
        <source>A new call starts below the last row:</source>
        <translation>新的调用已越过最后一行：</translation>
    </message>
    <message>
        <source>A new call starts on row {0}:</source>
        <translation>新的调用从第 {0} 行开始：</translation>
    </message>
    <message>
        <source>Does every column have a queen?</source>
        <translation>每一列都有皇后了吗？</translation>
    </message>
    <message>
        <source>Yes: {row} = {0}, the same as {all}.</source>
        <translation>是的：{row} = {0}，和 {all} 相等。</translation>
    </message>
    <message>
        <source>Not yet: {row} = {0} still has a 0.</source>
        <translation>还没有：{row} = {0} 里还有 0。</translation>
    </message>
    <message>
        <source>A solution! Count it and return:</source>
        <translation>找到一个解！计数后返回：</translation>
    </message>
    <message>
        <source>This is counted, but it is no solution:</source>
        <translation>它被算作一个方案，但其实不是：</translation>
    </message>
    <message>
        <source>the queens’ columns, from the top: {0}.</source>
        <translation>从上到下，皇后所在的列是 {0}。</translation>
    </message>
    <message>
        <source>{0} closes {1}.</source>
        <translation>{0} 封住了{1}。</translation>
    </message>
    <message>
        <source>{0} {1} {2} gives {3}.</source>
        <translation>{0} {1} {2} 得到 {3}。</translation>
    </message>
    <message>
        <source>row {0} has no free square. A dead end.</source>
        <translation>第 {0} 行没有可放的位置，是条死路。</translation>
    </message>
    <message>
        <source>row {0} has one free square, in {1}.</source>
        <translation>第 {0} 行只有一个可放的位置，在{1}。</translation>
    </message>
    <message>
        <source>row {0} has {1} free squares.</source>
        <translation>第 {0} 行有 {1} 个可放的位置。</translation>
    </message>
    <message>
        <source>row {0} has {1} free squares, in {2}.</source>
        <translation>第 {0} 行有 {1} 个可放的位置，在{2}。</translation>
    </message>
    <message>
        <source>A queen goes on row {0}, {1}:</source>
        <translation>在第 {0} 行{1}放一个皇后：</translation>
    </message>
    <message>
        <source>One row down, {0} attacks one column further left:</source>
        <translation>到了下一行，{0} 的攻击向左移一列：</translation>
    </message>
    <message>
        <source>One row down, {0} attacks one column further right:</source>
        <translation>到了下一行，{0} 的攻击向右移一列：</translation>
    </message>
    <message>
        <source>Only {p} is shifted, and {0} stays where it was:</source>
        <translation>只有 {p} 被移位，{0} 留在原处：</translation>
    </message>
    <message>
        <source>{0} becomes {1}, and one bit leaves the board.</source>
        <translation>{0} 变成 {1}，有一位移出了棋盘。</translation>
    </message>
    <message>
        <source>Hand the new masks to the next row:</source>
        <translation>把新的掩码传给下一行：</translation>
    </message>
    <message>
        <source>the next call gets {0}</source>
        <translation>下一层调用得到 {0}</translation>
    </message>
    <message>
        <source>A dead end:</source>
        <translation>死路：</translation>
    </message>
    <message>
        <source>row {0} has no free square, so this call returns.</source>
        <translation>第 {0} 行没有可放的位置，这一层调用返回。</translation>
    </message>
    <message>
        <source>{pos} is 0, so the loop ends:</source>
        <translation>{pos} 是 0，循环结束：</translation>
    </message>
    <message>
        <source>every free square of row {0} has been tried.</source>
        <translation>第 {0} 行每个可放的位置都试过了。</translation>
    </message>
    <message>
        <source>Your program is stopped here:</source>
        <translation>你的程序停在这里：</translation>
    </message>
    <message>
        <source>{0} would divide by zero.</source>
        <translation>{0} 会除以零。</translation>
    </message>
    <message>
        <source>{p} is 0, so there is no square for the queen.</source>
        <translation>{p} 是 0，皇后没有位置可放。</translation>
    </message>
    <message>
        <source>{p} has a 1 beyond the edge of the board.</source>
        <translation>{p} 在棋盘之外的位上有 1。</translation>
    </message>
    <message>
        <source>{p} = {0} is several squares, and a queen needs just one.</source>
        <translation>{p} = {0} 包含多个位置，而一个皇后只能放在一个位置上。</translation>
    </message>
    <message>
        <source>{p} picks {0} a second time in the same loop.</source>
        <translation>在同一个循环里，{p} 第二次选中了{0}。</translation>
    </message>
    <message>
        <source>It goes on to place a queen below the last row.</source>
        <translation>它还要在最后一行之下继续放皇后。</translation>
    </message>
    <message>
        <source>It has made {0} calls, which is the most allowed here.</source>
        <translation>它已经调用了 {0} 次，达到了这里的上限。</translation>
    </message>
    <message>
        <source>Here you can use: {0}.</source>
        <translation>这里可以用：{0}。</translation>
    </message>
    <message>
        <source>the next call’s {0}</source>
        <translation>下一层调用的 {0}</translation>
    </message>
    <message>
        <source>the mask {all}</source>
        <translation>状态 {all}</translation>
    </message>
    <message>
        <source>the stop test</source>
        <translation>递归边界</translation>
    </message>
    <message>
        <source>the crossing off</source>
        <translation>去掉已选位置的语句</translation>
    </message>
    <message>
        <source>It needs a 1 for each of the {n} columns, whatever {n} is.</source>
        <translation>不论 {n} 是多少，每一列都要对应一个 1。</translation>
    </message>
    <message>
        <source>It must be true just when every row has a queen.</source>
        <translation>当且仅当每一行都放了皇后时，它才应为真。</translation>
    </message>
    <message>
        <source>It needs a 1 for each free square of this row.</source>
        <translation>本行的每个可放位置都要对应一个 1。</translation>
    </message>
    <message>
        <source>It must pick a single 1 of {pos}.</source>
        <translation>它要从 {pos} 中恰好取出一个 1。</translation>
    </message>
    <message>
        <source>It must take {p} out of {pos}, and nothing else.</source>
        <translation>它要从 {pos} 中去掉 {p}，其余各位不变。</translation>
    </message>
    <message>
        <source>It needs a 1 for each column that now has a queen.</source>
        <translation>已经放了皇后的每一列都要对应一个 1。</translation>
    </message>
    <message>
        <source>It needs a 1 for each square of the next row that the queens attack along one diagonal.</source>
        <translation>下一行中被皇后沿一个方向的对角线攻击的位置，都要对应一个 1。</translation>
    </message>
    <message>
        <source>It needs a 1 for each square of the next row that the queens attack along the other diagonal.</source>
        <translation>下一行中被皇后沿另一个方向的对角线攻击的位置，都要对应一个 1。</translation>
    </message>
    <message>
        <source>Type {0} in its place.</source>
        <translation>请改成 {0}。</translation>
    </message>
    <message>
        <source>Fill in {0}.</source>
        <translation>请填写：{0}。</translation>
    </message>
    <message>
        <source>That is too long.</source>
        <translation>太长了。</translation>
    </message>
    <message>
        <source>That is nested too deeply.</source>
        <translation>嵌套太深了。</translation>
    </message>
    <message>
        <source>Brackets and signs may go {0} deep.</source>
        <translation>括号和单目运算符最多嵌套 {0} 层。</translation>
    </message>
    <message>
        <source>“{0}” is a full-width sign, from a Chinese keyboard.</source>
        <translation>“{0}”是中文输入法打出的全角符号。</translation>
    </message>
    <message>
        <source>Switch the keyboard to English.</source>
        <translation>先切换到英文输入。</translation>
    </message>
    <message>
        <source>“{0}” is a long dash, perhaps from a web page.</source>
        <translation>“{0}”是长横线，不是减号，可能是从网页上复制来的。</translation>
    </message>
    <message>
        <source>The underlined gap only looks like a space.</source>
        <translation>画线处看着像空格，其实不是半角空格。</translation>
    </message>
    <message>
        <source>Delete it, or type a plain space in its place.</source>
        <translation>请删掉它，或改成半角空格。</translation>
    </message>
    <message>
        <source>“{0}” cannot stand in an expression.</source>
        <translation>表达式里不能出现“{0}”。</translation>
    </message>
    <message>
        <source>The semicolon is there already.</source>
        <translation>分号已经写好了。</translation>
    </message>
    <message>
        <source>There is no variable called “{0}”.</source>
        <translation>没有名为“{0}”的变量。</translation>
    </message>
    <message>
        <source>“{0}” has no value yet on this line.</source>
        <translation>在这一行，“{0}”还没有值。</translation>
    </message>
    <message>
        <source>“{0}” needs its row.</source>
        <translation>“{0}”后面要带上行号。</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>“{0}”不是合法的数。</translation>
    </message>
    <message>
        <source>Numbers look like 15, 0xF, 0b1111 or 1ULL.</source>
        <translation>数可以写成 15、0xF、0b1111 或 1ULL。</translation>
    </message>
    <message>
        <source>C reads “{0}” as octal, because it starts with 0.</source>
        <translation>“{0}”以 0 开头，C 语言会把它当作八进制数。</translation>
    </message>
    <message>
        <source>For binary, start with 0b. For decimal, leave the 0 out.</source>
        <translation>二进制请以 0b 开头；十进制请去掉开头的 0。</translation>
    </message>
    <message>
        <source>“{0}” does not fit in 64 bits.</source>
        <translation>“{0}”超出了 64 位。</translation>
    </message>
    <message>
        <source>“{0}” would change a variable.</source>
        <translation>“{0}”会修改变量的值。</translation>
    </message>
    <message>
        <source>Write + 1 or - 1 instead.</source>
        <translation>请改写成 + 1 或 - 1。</translation>
    </message>
    <message>
        <source>A value is missing at the end.</source>
        <translation>末尾缺少一个操作数。</translation>
    </message>
    <message>
        <source>A value is missing before “{0}”.</source>
        <translation>“{0}”前面缺少一个操作数。</translation>
    </message>
    <message>
        <source>An operator is missing before “{0}”.</source>
        <translation>“{0}”前面缺少一个运算符。</translation>
    </message>
    <message>
        <source>The underlined bracket is never closed.</source>
        <translation>画线的左括号没有配对的右括号。</translation>
    </message>
    <message>
        <source>The underlined bracket was never opened.</source>
        <translation>画线的右括号没有配对的左括号。</translation>
    </message>
    <message>
        <source>“{0}” assigns, but only a value belongs here.</source>
        <translation>“{0}”是赋值，而这里只需要一个值。</translation>
    </message>
    <message>
        <source>To compare, write ==.</source>
        <translation>判断相等请用 ==。</translation>
    </message>
    <message>
        <source>This line must change {pos}.</source>
        <translation>这一行要修改 {pos}。</translation>
    </message>
    <message>
        <source>Start it with {pos}, and then = or a sign such as -=.</source>
        <translation>请以 {pos} 开头，后面接 = 或 -= 这样的赋值运算符。</translation>
    </message>
    <message>
        <source>No one box was found to blame. More than one may need a change.</source>
        <translation>没能把错误归到某一个框，可能不止一个框需要改。</translation>
    </message>
    <message>
        <source>A lesson may take at most {0} MB.</source>
        <translation>课程文件最大为 {0} MB。</translation>
    </message>
    <message>
        <source>The brackets nest too deeply for a lesson.</source>
        <translation>括号嵌套太深，不像是课程文件。</translation>
    </message>
    <message>
        <source>This is not valid JSON in UTF-8.</source>
        <translation>这不是有效的 UTF-8 JSON。</translation>
    </message>
    <message>
        <source>This is not a BitQueens lesson.</source>
        <translation>这不是 BitQueens 的课程文件。</translation>
    </message>
    <message>
        <source>This lesson is in format {0}, which needs a newer BitQueens.</source>
        <translation>这个课程的格式版本是 {0}，需要更新版本的 BitQueens。</translation>
    </message>
    <message>
        <source>A lesson needs at least one scene.</source>
        <translation>课程至少要有一个场景。</translation>
    </message>
    <message>
        <source>A lesson may have at most {0} scenes.</source>
        <translation>课程最多只能有 {0} 个场景。</translation>
    </message>
    <message>
        <source>This field is missing.</source>
        <translation>缺少这个字段。</translation>
    </message>
    <message>
        <source>There is no such field. Check its spelling.</source>
        <translation>没有这个字段，请检查拼写。</translation>
    </message>
    <message>
        <source>Expected fields in {{ }}, but found {0}.</source>
        <translation>应当是 {{ }} 里的字段，实际却是 {0}。</translation>
    </message>
    <message>
        <source>Expected a list in [ ], but found {0}.</source>
        <translation>应当是 [ ] 里的列表，实际却是 {0}。</translation>
    </message>
    <message>
        <source>Expected text in quotes, but found {0}.</source>
        <translation>应当是引号里的文字，实际却是 {0}。</translation>
    </message>
    <message>
        <source>Expected a whole number ({0}), but found {1}.</source>
        <translation>应当是整数（{0}），实际却是 {1}。</translation>
    </message>
    <message>
        <source>Found {0}, but expected one of: {1}.</source>
        <translation>实际是 {0}，但应当是以下之一：{1}。</translation>
    </message>
    <message>
        <source>The row {0} must have {1} squares, each * or . or Q.</source>
        <translation>{0} 这一行必须有 {1} 格，每格是 *、. 或 Q。</translation>
    </message>
    <message>
        <source>Expected {0} binary digits, but found {1}.</source>
        <translation>应当是 {0} 位二进制数，实际却是 {1}。</translation>
    </message>
    <message>
        <source>The search of this board never comes to that place.</source>
        <translation>这个棋盘的搜索不会经过那个位置。</translation>
    </message>
    <message>
        <source>The steps would end before the scene starts.</source>
        <translation>步骤的终点在场景的起点之前。</translation>
    </message>
    <message>
        <source>A broken search cannot have a question.</source>
        <translation>写错了的搜索不能设置问题。</translation>
    </message>
    <message>
        <source>The search ends before the question comes up.</source>
        <translation>还没到提问的地方，搜索就结束了。</translation>
    </message>
    <message>
        <source>Expected one line of up to {0} characters, but found {1}.</source>
        <translation>应为不超过 {0} 个字符的一行，却是 {1}。</translation>
    </message>
    <message>
        <source>Line {0}, column {1}: {2}</source>
        <translation>第 {0} 行第 {1} 列：{2}</translation>
    </message>
    <message>
        <source>Scene {0}, field “{1}”: {2}</source>
        <translation>场景 {0}，字段“{1}”：{2}</translation>
    </message>
    <message>
        <source>Scene {0}: {1}</source>
        <translation>场景 {0}：{1}</translation>
    </message>
    <message>
        <source>Field “{0}”: {1}</source>
        <translation>字段“{0}”：{1}</translation>
    </message>
    <message>
        <source>it {0} on the smallest size tried</source>
        <translation>在最小的棋盘上就{0}</translation>
    </message>
    <message>
        <source>it is right up to size {0}, and then {1}</source>
        <translation>n 不超过 {0} 时答案都正确，再大就{1}</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>its count is negative</source>
        <translation>方案数是负数</translation>
    </message>
    <message>
        <source>it counts too many</source>
        <translation>方案数算多了</translation>
    </message>
    <message>
        <source>it counts too few</source>
        <translation>方案数算少了</translation>
    </message>
    <message>
        <source>it lets two queens share a column</source>
        <translation>没有检查列：两个皇后可以放在同一列</translation>
    </message>
    <message>
        <source>it never rules out a diagonal, as happens when ld and rd are not shifted</source>
        <translation>完全没有排除对角线，比如 ld 和 rd 忘了移位</translation>
    </message>
    <message>
        <source>it checks only one of the two directions of diagonal</source>
        <translation>主对角线和副对角线只检查了其中一个方向</translation>
    </message>
    <message>
        <source>it forgets a queen&apos;s diagonals after one row</source>
        <translation>皇后的对角线只管到下一行，再往下就丢了</translation>
    </message>
    <message>
        <source>it finds no solution above size 1, as happens when ld | p &lt;&lt; 1 or rd | p &gt;&gt; 1 shifts only the new queen&apos;s bit, or when ! stands for ~</source>
        <translation>n 大于 1 时一个方案也找不到。比如写成 ld | p &lt;&lt; 1 或 rd | p &gt;&gt; 1，只有新皇后那一位被移位；或者把 ~ 写成了 !</translation>
    </message>
    <message>
        <source>it adds the new queen after the shift, as in (ld &lt;&lt; 1) | p</source>
        <translation>先移位再加入新皇后，比如 (ld &lt;&lt; 1) | p</translation>
    </message>
    <message>
        <source>it takes two diagonals for one, as happens with abs(row - column)</source>
        <translation>把两条不同的主对角线当成了一条，比如用 abs(行 - 列) 作下标</translation>
    </message>
    <message>
        <source>it counts a solution before the last row has its queen</source>
        <translation>最后一行还没放皇后就计入了方案数</translation>
    </message>
    <message>
        <source>it ignores the blocked squares</source>
        <translation>没有考虑障碍格</translation>
    </message>
    <message>
        <source>it takes * as blocked and . as open</source>
        <translation>把 * 当成了障碍，把 . 当成了可放位置</translation>
    </message>
    <message>
        <source>it gives each row the blocks of a neighbouring row</source>
        <translation>行号错了一位：每一行用的是相邻一行的障碍</translation>
    </message>
    <message>
        <source>it puts each block one column to the side</source>
        <translation>列号错了一位：每个障碍都偏了一列</translation>
    </message>
    <message>
        <source>it reads the line ends as squares</source>
        <translation>把换行符当成格子读了进去</translation>
    </message>
    <message>
        <source>it keeps only one block in each row</source>
        <translation>每一行只记住了一个障碍</translation>
    </message>
    <message>
        <source>it lets a block close the squares below it too</source>
        <translation>一个障碍把它下面的格子也堵住了</translation>
    </message>
    <message>
        <source>it ignores the blocks in the top row</source>
        <translation>没有考虑第一行的障碍</translation>
    </message>
    <message>
        <source>it ignores the blocks in the bottom row</source>
        <translation>没有考虑最后一行的障碍</translation>
    </message>
    <message>
        <source>it keeps a row&apos;s blocks in 8 bits, and loses the rest</source>
        <translation>一行的障碍只存了 8 位，其余的丢了</translation>
    </message>
    <message>
        <source>it counts a board one size larger or smaller</source>
        <translation>算的是 n + 1 或 n − 1 的方案数</translation>
    </message>
    <message>
        <source>it tries half of the top row and doubles the count, which needs a symmetric board</source>
        <translation>第一行只枚举一半再乘 2，但这只对左右对称的棋盘成立</translation>
    </message>
    <message>
        <source>it doubles half of the top row, and leaves out the middle column when n is odd</source>
        <translation>第一行枚举一半再乘 2，n 为奇数时漏掉了中间一列</translation>
    </message>
    <message>
        <source>it doubles half of the top row, and the middle column too when n is odd</source>
        <translation>第一行枚举一半再乘 2，n 为奇数时中间一列也被乘了 2</translation>
    </message>
    <message>
        <source>it tries only half of the top row</source>
        <translation>第一行只枚举了一半</translation>
    </message>
    <message>
        <source>it counts turned and mirrored solutions as one</source>
        <translation>把旋转、翻转后相同的方案算成了一个</translation>
    </message>
    <message>
        <source>it never counts more than one solution</source>
        <translation>方案数最多只数到 1</translation>
    </message>
    <message>
        <source>its count is always off by one</source>
        <translation>方案数总是差 1</translation>
    </message>
    <message>
        <source>its count is always twice the right one</source>
        <translation>方案数总是正确答案的两倍</translation>
    </message>
    <message>
        <source>its total overflows 8 bits</source>
        <translation>方案数超出 8 位，溢出了</translation>
    </message>
    <message>
        <source>its total overflows 16 bits</source>
        <translation>方案数超出 16 位，溢出了</translation>
    </message>
    <message>
        <source>it gives the same answer for every board</source>
        <translation>对每个棋盘都输出同一个答案</translation>
    </message>
    <message>
        <source>it prints another number after the count, and the last one counts</source>
        <translation>方案数后面还输出了别的数，而评测只看最后一个整数</translation>
    </message>
    <message>
        <source>runs for over {0:g} s</source>
        <translation>运行超过 {0:g} 秒</translation>
    </message>
    <message>
        <source>waits without ending</source>
        <translation>一直等待，不结束</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>出现了除以 0</translation>
    </message>
    <message>
        <source>it ends with status {0}</source>
        <translation>程序异常结束，返回值为 {0}</translation>
    </message>
    <message>
        <source>it uses more than {0} MB</source>
        <translation>内存超过 {0} MB</translation>
    </message>
    <message>
        <source>it starts more than {0} processes</source>
        <translation>启动的进程超过 {0} 个</translation>
    </message>
    <message>
        <source>it cannot be started: {0}</source>
        <translation>无法启动：{0}</translation>
    </message>
    <message>
        <source>it writes no whole number</source>
        <translation>没有输出任何整数</translation>
    </message>
    <message>
        <source>it was still printing when it was stopped</source>
        <translation>输出停不下来，已被终止</translation>
    </message>
    <message>
        <source>{0} only looks like {1}; type it again on an English keyboard</source>
        <translation>“{0}”只是看起来像“{1}”，请切换到英文输入法重新输入</translation>
    </message>
    <message>
        <source>it takes too much time or memory to compile</source>
        <translation>编译用的时间或内存太多</translation>
    </message>
    <message>
        <source>{0}: cannot read it: {1}</source>
        <translation>{0}：无法读取：{1}</translation>
    </message>
    <message>
        <source>{0}: cannot write it: {1}</source>
        <translation>{0}：无法写入：{1}</translation>
    </message>
    <message>
        <source>the folder for temporary files</source>
        <translation>临时文件夹</translation>
    </message>
    <message>
        <source>it holds several boards; a test is one board</source>
        <translation>里面有多个棋盘，而一个测试点只能有一个</translation>
    </message>
    <message>
        <source>it has a pinned queen; a test has only * and .</source>
        <translation>里面有固定的皇后，而测试点只能有 * 和 . 两种格子</translation>
    </message>
    <message>
        <source>the folder holds no board file</source>
        <translation>文件夹里没有棋盘文件</translation>
    </message>
    <message>
        <source>The language of the window.</source>
        <translation>窗口的语言。</translation>
    </message>
    <message>
        <source>Writes a .png, .svg, .pdf or .gif and exits. It needs no display.</source>
        <translation>写出 .png、.svg、.pdf 或 .gif 后退出，不需要显示器。</translation>
    </message>
    <message>
        <source>What the picture shows: search (the default), board or heat.</source>
        <translation>图片的内容：search（默认）、board 或 heat。</translation>
    </message>
    <message>
        <source>The call that is shown, or at which a GIF starts, from 1.</source>
        <translation>要显示的调用，或 GIF 开始的调用，从 1 数起。</translation>
    </message>
    <message>
        <source>How many calls a GIF shows. Without it: towards the next solution.</source>
        <translation>GIF 包含多少次调用。不指定则朝下一个解前进。</translation>
    </message>
    <message>
        <source>A GIF’s step: operator, line, queen (the default) or solution.</source>
        <translation>GIF 的步长：operator、line、queen（默认）或 solution。</translation>
    </message>
    <message>
        <source>The side of bit 0 in the picture: right (the default) or left.</source>
        <translation>图片中第 0 位在哪一边：right（默认）或 left。</translation>
    </message>
    <message>
        <source>The characters that mean blocked in the exported board’s file.</source>
        <translation>棋盘文件里表示障碍的字符。</translation>
    </message>
    <message>
        <source>The characters that mean a pinned queen in that file.</source>
        <translation>该文件中表示固定皇后的字符。</translation>
    </message>
    <message>
        <source>Settles a file that can be read in two ways: boards, cases, holes-0, holes-1 or columns.</source>
        <translation>指定有两种读法的文件该怎么读：boards、cases、holes-0、holes-1 或 columns。</translation>
    </message>
    <message>
        <source>{0}: is a table of results, not a board file</source>
        <translation>{0}：这是结果表格，不是棋盘文件</translation>
    </message>
    <message>
        <source>{0} and {1} would both be written to {2}; count them into different folders</source>
        <translation>{0} 和 {1} 的答案都会写到 {2}。请把它们的答案写到不同的文件夹</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>空单元格</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;</source>
        <translation>“{0}”</translation>
    </message>
    <message>
        <source>{0} hole</source>
        <translation>{0} 个障碍</translation>
    </message>
    <message>
        <source>{0} holes</source>
        <translation>{0} 个障碍</translation>
    </message>
    <message>
        <source>did not expect &apos;{0}&apos;</source>
        <translation>这里不应出现“{0}”</translation>
    </message>
    <message>
        <source>the file is empty; it should start with a size from 1 to {0}</source>
        <translation>文件是空的。开头应当是棋盘的大小（1 到 {0}）</translation>
    </message>
    <message>
        <source>this is a binary file, or UTF-16 with no byte-order mark; save a board as UTF-8 text, or a sheet as CSV</source>
        <translation>这是二进制文件，或者是没有字节顺序标记的 UTF-16。请把棋盘保存为 UTF-8 文本，或把表格保存为 CSV</translation>
    </message>
    <message>
        <source>the row is not valid UTF-8; save the file again as UTF-8 (in Notepad: Save As, Encoding; in Excel: CSV UTF-8)</source>
        <translation>这一行不是 UTF-8 编码。请重新保存为 UTF-8：在记事本的“另存为”中选择编码，或在 Excel 中选择“CSV UTF-8”</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos; where a size should be: a number from 1 to {1}, alone on its line</source>
        <translation>这里应当是棋盘的大小（1 到 {1}，单独占一行），实际却是“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a board size; sizes run from 1 to {1}</source>
        <translation>“{0}”不是棋盘的大小，大小必须在 1 到 {1} 之间</translation>
    </message>
    <message>
        <source>the row &apos;{0}&apos; has {1}; a board of size {2} needs {2}, one character each</source>
        <translation>“{0}”这一行有 {1}，但大小为 {2} 的棋盘每行需要 {2} 格，每格一个字符</translation>
    </message>
    <message>
        <source>{0} square</source>
        <translation>{0} 格</translation>
    </message>
    <message>
        <source>{0} squares</source>
        <translation>{0} 格</translation>
    </message>
    <message>
        <source>the board ends after {0}; a board of size {1} needs {1}</source>
        <translation>棋盘只有 {0}，但大小为 {1} 的棋盘需要 {1} 行</translation>
    </message>
    <message>
        <source>{0} row</source>
        <translation>{0} 行</translation>
    </message>
    <message>
        <source>{0} rows</source>
        <translation>{0} 行</translation>
    </message>
    <message>
        <source>the row &apos;{0}&apos; is one too many; a board of size {1} needs {1}</source>
        <translation>多出了“{0}”这一行：大小为 {1} 的棋盘只有 {1} 行</translation>
    </message>
    <message>
        <source>the grid has two symbols (&apos;{0}&apos;) and no dot, so either may be the blocked one</source>
        <translation>网格中有两种符号（“{0}”）而没有点，哪一种都可能是障碍</translation>
    </message>
    <message>
        <source>the grid has several kinds of open square (&apos;{0}&apos;), like a puzzle of coloured regions, and not like a board</source>
        <translation>网格中有好几种空格子（“{0}”），像是分色区域的谜题，不像棋盘</translation>
    </message>
    <message>
        <source>{0} in column {1} may be open or blocked; an open square is &apos;*&apos;, and a blocked one is &apos;.&apos;</source>
        <translation>第 {1} 列的{0}可能是空格子，也可能是障碍。空格子应写成“*”，障碍应写成“.”</translation>
    </message>
    <message>
        <source>the dots of this grid may be its empty squares, though in a board file they are blocked</source>
        <translation>这个网格中的点可能表示空格子，但在棋盘文件中，点表示障碍</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; looks like a row of numbers, such as another task&apos;s pins, and not like a row of squares (a list of the columns 1 to n is read only with no size above it)</source>
        <translation>“{0}”像是一行数字（比如另一道题里固定的皇后），不像一行格子（列号 1 到 n 的排列只有在上面没有棋盘大小时才会被读取）</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; belongs to no board; delete what is left over</source>
        <translation>“{0}”不属于任何棋盘。请删去多余的内容</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; may be a size, or the number of cases that follow</source>
        <translation>“{0}”可能是棋盘大小，也可能是后面数据的组数</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; may be a size, or the number of solutions above it; if it is that number, delete it</source>
        <translation>“{0}”可能是棋盘大小，也可能是上面解的个数。如果是解的个数，请删去它</translation>
    </message>
    <message>
        <source>the numbers are each of 1 to {0} once, so they may be sizes, or one solution</source>
        <translation>1 到 {0} 的每个数恰好出现一次，所以它们可能是棋盘大小，也可能是一个解</translation>
    </message>
    <message>
        <source>the file holds only numbers, and may be answers; if so, move it out of the folder, or end its name in .out</source>
        <translation>文件中只有数字，可能是答案。如果是，请把它移出文件夹，或把扩展名改为 .out</translation>
    </message>
    <message>
        <source>the holes below &apos;{0}&apos; may count from 0 or from 1; a list that counts from 0 ends in &apos;0 0&apos;</source>
        <translation>“{0}”下面的障碍坐标可能从 0 数起，也可能从 1 数起。从 0 数起的列表以“0 0”结束</translation>
    </message>
    <message>
        <source>the file promises {0}, but holds {1}</source>
        <translation>文件声明有 {0}，实际却有 {1}</translation>
    </message>
    <message>
        <source>{0} case</source>
        <translation>{0} 组数据</translation>
    </message>
    <message>
        <source>{0} cases</source>
        <translation>{0} 组数据</translation>
    </message>
    <message>
        <source>{0} board</source>
        <translation>{0} 个棋盘</translation>
    </message>
    <message>
        <source>{0} boards</source>
        <translation>{0} 个棋盘</translation>
    </message>
    <message>
        <source>the numbers are not one solution, which has each column from 1 to {0} once</source>
        <translation>这些数不是一个解：解中第 1 到 {0} 列应各出现一次</translation>
    </message>
    <message>
        <source>{0}; quoted rows are written as {1}</source>
        <translation>{0}。带引号的行应写成 {1}</translation>
    </message>
    <message>
        <source>the list ends too soon</source>
        <translation>列表不完整</translation>
    </message>
    <message>
        <source>the parameter &apos;{0}&apos; is of another CSPLib problem; only Blocked n-Queens, with just &apos;n&apos; and &apos;blocks&apos;, is read</source>
        <translation>参数“{0}”属于 CSPLib 的另一个问题。本程序只读取仅含“n”和“blocks”的 Blocked n-Queens</translation>
    </message>
    <message>
        <source>the cell &apos;{0}&apos; is too long; a square is one character, such as * or .</source>
        <translation>单元格“{0}”太长了。一个格子只能是一个字符，例如“*”或“.”</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos; in a list of {1}; each is a row and a column, as in &apos;2 3&apos;</source>
        <translation>在 {1}的列表中出现了“{0}”。每个障碍应写成行和列，例如“2 3”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a number of holes; &apos;N M&apos; needs an M of 0 or more</source>
        <translation>“{0}”不是障碍的个数：“N M”中的 M 不能小于 0</translation>
    </message>
    <message>
        <source>the list ends after {0}; its line &apos;N M&apos; promises {1}</source>
        <translation>只列出了 {0}，但“N M”一行声明有 {1} 个</translation>
    </message>
    <message>
        <source>the square &apos;{0}&apos; is off the board; here rows and columns run from {1} to {2}</source>
        <translation>“{0}”在棋盘之外：这里的行和列从 {1} 到 {2}</translation>
    </message>
    <message>
        <source>{0}; a CSPLib file has one &apos;letting n = 4&apos; and one &apos;letting blocks = [[1,2],[3,4]]&apos;</source>
        <translation>{0}。CSPLib 文件需要一句“letting n = 4”和一句“letting blocks = [[1,2],[3,4]]”</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>too many boards; a file holds at most {0}, with {1} rows in all, so split it here</source>
        <translation>棋盘太多了。一个文件最多容纳 {0} 个棋盘，总共 {1} 行，请从这里拆分</translation>
    </message>
    <message>
        <source>, given the pin at{0}</source>
        <translation>（已考虑固定在{0} 的皇后）</translation>
    </message>
    <message>
        <source>, given the pins at{0}</source>
        <translation>（已考虑固定在{0} 的皇后）</translation>
    </message>
    <message>
        <source>{0} queens cannot share {1} diagonals, and {2}</source>
        <translation>{0} 个皇后不能挤在 {1} 条对角线上，而{2}</translation>
    </message>
    <message>
        <source>{0} queens cannot share {1} rows, columns and diagonals, and {2}</source>
        <translation>{0} 个皇后不能挤在 {1} 条线（行、列或对角线）上，而{2}</translation>
    </message>
    <message>
        <source>no open square lies off those</source>
        <translation>这些线之外没有可放位置</translation>
    </message>
    <message>
        <source>a queen anywhere else would leave some row with no column</source>
        <translation>皇后放在别处，就会有一行分不到列</translation>
    </message>
    <message>
        <source>another program has it open; close it there, or choose another name</source>
        <translation>它正被另一个程序（例如 Excel）打开。请先在那个程序里关闭它，或换一个文件名</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件太大</translation>
    </message>
    <message>
        <source>each lone number is a size, up to a closing 0</source>
        <translation>每个单独的数都是棋盘大小，到 0 结束</translation>
    </message>
    <message>
        <source>the first number counts the boards</source>
        <translation>第一个数是棋盘的个数</translation>
    </message>
    <message>
        <source>rows and columns count from 0</source>
        <translation>行和列从 0 数起</translation>
    </message>
    <message>
        <source>rows and columns count from 1</source>
        <translation>行和列从 1 数起</translation>
    </message>
    <message>
        <source>the numbers are the columns of one solution</source>
        <translation>这些数是一个解的各列</translation>
    </message>
    <message>
        <source>dots are empty, and </source>
        <translation>点是空格子，</translation>
    </message>
    <message>
        <source>{0} is a queen</source>
        <translation>{0}是皇后</translation>
    </message>
    <message>
        <source>only dots are blocked</source>
        <translation>只有点是障碍</translation>
    </message>
    <message>
        <source>{0} is blocked, as dots are</source>
        <translation>{0}和点一样是障碍</translation>
    </message>
    <message>
        <source>{0} is blocked</source>
        <translation>{0}是障碍</translation>
    </message>
    <message>
        <source>if {0}, add {1}</source>
        <translation>如果{0}，请加上 {1}</translation>
    </message>
    <message>
        <source>{0}: too large; a board file holds at most {1} MB</source>
        <translation>{0}：文件太大，棋盘文件最大为 {1} MB</translation>
    </message>
    <message>
        <source>{0}: no such file or folder; a BOARD is a size (8), a range (1..13), a file, a folder or -</source>
        <translation>{0}：没有这个文件或文件夹。BOARD 可以是大小（8）、范围（1..13）、文件、文件夹或 -</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>它所在的文件夹不存在</translation>
    </message>
    <message>
        <source>{0}: sizes run from 1 to {1}</source>
        <translation>{0}：大小必须在 1 到 {1} 之间</translation>
    </message>
    <message>
        <source>, and a range gives the smaller first, as in 1..13</source>
        <translation>，范围要把较小的数写在前面，例如 1..13</translation>
    </message>
    <message>
        <source>row {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>rows {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>columns {0}</source>
        <translation>第 {0} 列</translation>
    </message>
    <message>
        <source>the queens pinned at {0} and {1} attack each other</source>
        <translation>固定在 ({0}) 和 ({1}) 的两个皇后互相攻击</translation>
    </message>
    <message>
        <source>{0} is all blocked</source>
        <translation>{0}全是障碍</translation>
    </message>
    <message>
        <source>no queen can stand in {0}</source>
        <translation>{0}放不了皇后</translation>
    </message>
    <message>
        <source>{0} have only {1} to share</source>
        <translation>{0}各需要一列，却只能用{1}</translation>
    </message>
    <message>
        <source>no board of this size has a solution</source>
        <translation>这个大小的棋盘都无解</translation>
    </message>
    <message>
        <source>dots were read as blocked; if they are the empty squares, add {0}</source>
        <translation>点被当成了障碍。如果它们是空格子，请加上 {0}</translation>
    </message>
    <message>
        <source>This question needs a trick that comes to a result.</source>
        <translation>这个问题需要一个能算出结果的技巧。</translation>
    </message>
    <message>
        <source>A scene with lines to write cannot also have a question, steps, a trick or a broken search.</source>
        <translation>要写代码的场景不能同时有问题、步骤、技巧或改坏的搜索。</translation>
    </message>
    <message>
        <source>This question needs the board, but the trick takes its place.</source>
        <translation>这个问题需要棋盘，但技巧占了它的位置。</translation>
    </message>
    <message>
        <source>Expected a number such as 108, 0x6C or 0b1101100, but found {0}.</source>
        <translation>应为 108、0x6C 或 0b1101100 这样的数，却是 {0}。</translation>
    </message>
    <message>
        <source>A challenge’s code must make sense, and have no loop and no if.</source>
        <translation>挑战题的代码必须没有语法错误，也不能有循环或 if。</translation>
    </message>
    <message>
        <source>It was tried on every input: all {0} of them.</source>
        <translation>已试过全部 {0} 组输入。</translation>
    </message>
    <message>
        <source>It was tried on {0} inputs: edge cases, and seeded random ones.</source>
        <translation>已试过 {0} 组输入：边界情况和固定种子的随机值。</translation>
    </message>
    <message>
        <source>Right! Operators used: {0} of {1}.</source>
        <translation>对了！用了 {0} 个运算符，最多 {1} 个。</translation>
    </message>
    <message>
        <source>That takes {0} operators, and the limit is {1}.</source>
        <translation>用了 {0} 个运算符，但最多只能用 {1} 个。</translation>
    </message>
    <message>
        <source>Its values are right.</source>
        <translation>算出的值是对的。</translation>
    </message>
    <message>
        <source>Use operators alone.</source>
        <translation>请只用运算符。</translation>
    </message>
    <message>
        <source>A challenge allows no loop, no `if` and no builtin.</source>
        <translation>挑战题不能用循环、`if` 或内建函数。</translation>
    </message>
    <message>
        <source>“{0}” is not one of this challenge’s inputs.</source>
        <translation>“{0}”不是这道挑战题的输入。</translation>
    </message>
    <message>
        <source>Not yet: for {0} it should be {1}.</source>
        <translation>还不对：{0} 时应为 {1}。</translation>
    </message>
    <message>
        <source>That is the smallest input that it fails on.</source>
        <translation>这是让它出错的最小输入。</translation>
    </message>
    <message>
        <source>That is the smallest failing input that was found.</source>
        <translation>这是找到的让它出错的最小输入。</translation>
    </message>
    <message>
        <source>Your program is right up to {0}×{0}.</source>
        <translation>你的程序在 {0}×{0} 以内是对的。</translation>
    </message>
    <message>
        <source>Your board is wider than an int, so its masks are unsigned long long. Write 1ULL for 1 there, as in {(1ULL &lt;&lt; n) - 1}.</source>
        <translation>你的棋盘比 int 宽，所以掩码是 unsigned long long。这时要把 1 写成 1ULL，如 {(1ULL &lt;&lt; n) - 1}。</translation>
    </message>
    <message>
        <source>Every bit flips.</source>
        <translation>每一位都取反。</translation>
    </message>
    <message>
        <source>To negate, flip every bit and add 1. The carry stops at the lowest 1.</source>
        <translation>取负就是各位取反再加 1。进位停在最低位的 1。</translation>
    </message>
    <message>
        <source>A plus sign changes no bit.</source>
        <translation>正号不改变任何一位。</translation>
    </message>
    <message>
        <source>! gives 1 for 0, and 0 for anything else.</source>
        <translation>! 把 0 变成 1，把其他值变成 0。</translation>
    </message>
    <message>
        <source>A cast keeps what fits in {0}.</source>
        <translation>类型转换只保留 {0} 装得下的部分。</translation>
    </message>
    <message>
        <source>popcount counts the 1s.</source>
        <translation>popcount 数出 1 的个数。</translation>
    </message>
    <message>
        <source>ctz counts the 0s below the lowest 1.</source>
        <translation>ctz 数出最低位的 1 下面有几个 0。</translation>
    </message>
    <message>
        <source>clz counts the 0s above the highest 1, in all {0} bits of its argument.</source>
        <translation>clz 在参数的全部 {0} 位中，数出最高位的 1 上面有几个 0。</translation>
    </message>
    <message>
        <source>parity is 1 if the number of 1s is odd.</source>
        <translation>1 的个数是奇数时，parity 为 1。</translation>
    </message>
    <message>
        <source>Multiplying adds a shifted copy of one side for each 1 of the other.</source>
        <translation>乘法：一边每有一个 1，就把另一边移位后加一次。</translation>
    </message>
    <message>
        <source>Division drops the fraction, towards 0.</source>
        <translation>除法舍去小数部分，向 0 取整。</translation>
    </message>
    <message>
        <source>% is what the division leaves over.</source>
        <translation>% 是除法的余数。</translation>
    </message>
    <message>
        <source>Add from the lowest bit up: two 1s make a 0, and carry.</source>
        <translation>从最低位往上加：两个 1 得 0，并进位。</translation>
    </message>
    <message>
        <source>Subtract from the lowest bit up: a 0 borrows from the next bit.</source>
        <translation>从最低位往上减：0 不够减，就向高一位借。</translation>
    </message>
    <message>
        <source>Every bit moves left by {0}, and 0s come in.</source>
        <translation>每一位左移 {0} 位，右边补 0。</translation>
    </message>
    <message>
        <source>Every bit moves right by {0}. The number is negative, so 1s come in.</source>
        <translation>每一位右移 {0} 位。这是负数，所以左边补 1。</translation>
    </message>
    <message>
        <source>Every bit moves right by {0}, and the lowest fall off.</source>
        <translation>每一位右移 {0} 位，最低的位被移出。</translation>
    </message>
    <message>
        <source>A bit is 1 only where both have a 1.</source>
        <translation>两边都是 1 的位才是 1。</translation>
    </message>
    <message>
        <source>A bit is 1 only where the two differ.</source>
        <translation>两边不同的位才是 1。</translation>
    </message>
    <message>
        <source>A bit is 1 where either has a 1.</source>
        <translation>只要有一边是 1，这一位就是 1。</translation>
    </message>
    <message>
        <source>The left side is 0, so &amp;&amp; skips the right.</source>
        <translation>左边是 0，所以 &amp;&amp; 不再算右边。</translation>
    </message>
    <message>
        <source>&amp;&amp; gives 1 only if neither side is 0.</source>
        <translation>两边都不是 0，&amp;&amp; 才得 1。</translation>
    </message>
    <message>
        <source>The left side is not 0, so || skips the right.</source>
        <translation>左边不是 0，所以 || 不再算右边。</translation>
    </message>
    <message>
        <source>|| gives 0 only if both sides are 0.</source>
        <translation>两边都是 0，|| 才得 0。</translation>
    </message>
    <message>
        <source>The test is true, so ?: gives its first value.</source>
        <translation>条件为真，所以 ?: 取第一个值。</translation>
    </message>
    <message>
        <source>The test is false, so ?: gives its second value.</source>
        <translation>条件为假，所以 ?: 取第二个值。</translation>
    </message>
    <message>
        <source>The value is stored in {0}.</source>
        <translation>把这个值存入 {0}。</translation>
    </message>
    <message>
        <source>One side is unsigned, so the negative one is compared as a huge number.</source>
        <translation>有一边是无符号数，所以负数被当成很大的数来比较。</translation>
    </message>
    <message>
        <source>A comparison gives 1 if it holds, and 0 if not.</source>
        <translation>比较成立得 1，不成立得 0。</translation>
    </message>
    <message>
        <source>{0} is now {1}.</source>
        <translation>现在 {0} 是 {1}。</translation>
    </message>
    <message>
        <source>{0} does not fit in {1}.</source>
        <translation>{1} 装不下 {0}。</translation>
    </message>
    <message>
        <source>`{0}` gives {1}.</source>
        <translation>`{0}` 得 {1}。</translation>
    </message>
    <message>
        <source>`{0} {1} {2}` gives {3}.</source>
        <translation>`{0} {1} {2}` 得 {3}。</translation>
    </message>
    <message>
        <source>C++ works this out as {0}, so the faded bits count too.</source>
        <translation>C++ 按 {0} 来算，所以淡色的位也算在内。</translation>
    </message>
    <message>
        <source>{0} would shift too far: {1} can be shifted by 0 to {2} places.</source>
        <translation>{0} 移得太远：{1} 只能移 0 到 {2} 位。</translation>
    </message>
    <message>
        <source>{0} would overflow {1}, which C++ leaves undefined.</source>
        <translation>{0} 会使 {1} 溢出，这在 C++ 中是未定义行为。</translation>
    </message>
    <message>
        <source>{0} is undefined for 0, which has no 1 to count up to.</source>
        <translation>{0} 对 0 没有定义，因为 0 里没有 1。</translation>
    </message>
    <message>
        <source>There is no code yet.</source>
        <translation>还没有代码。</translation>
    </message>
    <message>
        <source>The limit is {0} characters.</source>
        <translation>最多 {0} 个字符。</translation>
    </message>
    <message>
        <source>That is more than {0} variables.</source>
        <translation>变量超过了 {0} 个。</translation>
    </message>
    <message>
        <source>There is no function called “{0}”.</source>
        <translation>没有叫“{0}”的函数。</translation>
    </message>
    <message>
        <source>There are __builtin_popcount, __builtin_ctz, __builtin_clz and __builtin_parity.</source>
        <translation>可以用 __builtin_popcount、__builtin_ctz、__builtin_clz 和 __builtin_parity。</translation>
    </message>
    <message>
        <source>“{0}” cannot be used here.</source>
        <translation>这里不能用“{0}”。</translation>
    </message>
    <message>
        <source>There are integer variables, operators, if, while and for.</source>
        <translation>可以用整数变量、运算符、if、while 和 for。</translation>
    </message>
    <message>
        <source>There is a variable called “{0}” already.</source>
        <translation>已经有一个叫“{0}”的变量了。</translation>
    </message>
    <message>
        <source>Write {0}.</source>
        <translation>请写成 {0}。</translation>
    </message>
    <message>
        <source>“{0}” is too large for a signed number.</source>
        <translation>“{0}”太大，有符号数装不下。</translation>
    </message>
    <message>
        <source>“{0}” is missing at the end.</source>
        <translation>末尾缺少“{0}”。</translation>
    </message>
    <message>
        <source>“{0}” is missing before “{1}”.</source>
        <translation>“{1}”前面缺少“{0}”。</translation>
    </message>
    <message>
        <source>This line must be an assignment.</source>
        <translation>这一行必须是赋值。</translation>
    </message>
    <message>
        <source>“{0}” can change only a variable.</source>
        <translation>“{0}”只能改变变量。</translation>
    </message>
    <message>
        <source>One side of “{0}” changes {1}, and the other uses it.</source>
        <translation>“{0}”的一边改变了 {1}，另一边又用到它。</translation>
    </message>
    <message>
        <source>C++ leaves that undefined. Use two statements.</source>
        <translation>这在 C++ 中是未定义行为。请分成两条语句。</translation>
    </message>
    <message>
        <source>“{0}” is outside any loop.</source>
        <translation>“{0}”不在循环里。</translation>
    </message>
    <message>
        <source>{0}, turn {1}</source>
        <translation>{0}，第 {1} 轮</translation>
    </message>
    <message>
        <source>carry</source>
        <translation>进位</translation>
    </message>
    <message>
        <source>borrow</source>
        <translation>借位</translation>
    </message>
    <message>
        <source>The trick stops here:</source>
        <translation>运行在这里停下：</translation>
    </message>
    <message>
        <source>This code has no input.</source>
        <translation>这段代码没有输入。</translation>
    </message>
    <message>
        <source>Click a bit to flip it, or type a number.</source>
        <translation>点击一位来翻转它，或输入一个数。</translation>
    </message>
    <message>
        <source>Then step through the operators.</source>
        <translation>然后逐个运算符地看。</translation>
    </message>
    <message>
        <source>should be</source>
        <translation>应为</translation>
    </message>
    <message>
        <source>The comparison came first: are brackets missing?</source>
        <translation>比较先算了：是不是漏了括号？</translation>
    </message>
    <message>
        <source>It has run {0} operators and turns, which is the most allowed. Does the loop ever end?</source>
        <translation>运算和循环轮数合计已达上限 {0}。这个循环会结束吗？</translation>
    </message>
    <message>
        <source>The test is false, so the loop ends.</source>
        <translation>条件为假，循环结束。</translation>
    </message>
    <message>
        <source>{0} at first</source>
        <translation>最初的 {0}</translation>
    </message>
    <message>
        <source>the function can end without returning a value</source>
        <translation>函数可能没有返回值就结束了</translation>
    </message>
    <message>
        <source>the index {0} is outside the array</source>
        <translation>下标 {0} 超出了数组的范围</translation>
    </message>
    <message>
        <source>it reads or writes outside an array</source>
        <translation>读写超出了数组的范围</translation>
    </message>
    <message>
        <source>an index or a value is outside its range</source>
        <translation>下标或数值超出了范围</translation>
    </message>
    <message>
        <source>it uses memory that is not its own</source>
        <translation>它访问了不属于自己的内存</translation>
    </message>
    <message>
        <source>the result is too large for its type</source>
        <translation>结果超出了类型的范围</translation>
    </message>
    <message>
        <source>it shifts by a negative amount, or by too much for the type</source>
        <translation>移位的位数为负，或超出了类型的宽度</translation>
    </message>
    <message>
        <source>the calls go deeper until the stack is full</source>
        <translation>调用不断加深，直到栈溢出</translation>
    </message>
    <message>
        <source>what this does is undefined ({0})</source>
        <translation>这是未定义行为（{0}）</translation>
    </message>
    <message>
        <source>the condition assigns with =, where == would compare</source>
        <translation>条件里的 = 是赋值，比较要用 ==</translation>
    </message>
    <message>
        <source>{0} is used before it is given a value</source>
        <translation>{0} 还没有赋值就被使用了</translation>
    </message>
    <message>
        <source>this declares a new {0}, which hides the global one</source>
        <translation>这里声明了新的 {0}，遮住了同名的全局变量</translation>
    </message>
    <message>
        <source>with no brackets, the comparison is done before &amp;, | or ^</source>
        <translation>没有括号时，比较先于 &amp;、| 或 ^ 进行</translation>
    </message>
    <message>
        <source>with no brackets, + or - is done before the shift</source>
        <translation>没有括号时，+ 或 - 先于移位进行</translation>
    </message>
    <message>
        <source>this statement changes nothing</source>
        <translation>这条语句没有任何效果</translation>
    </message>
    <message>
        <source>it takes . as blocked and * as open</source>
        <translation>它把 . 当作障碍，把 * 当作空格</translation>
    </message>
    <message>
        <source>it writes to {0}, not to {1} or the screen</source>
        <translation>它写到了 {0}，而不是 {1} 或屏幕</translation>
    </message>
    <message>
        <source>the file is saved as UTF-16 (“Unicode”); save it as UTF-8</source>
        <translation>文件保存成了 UTF-16（“Unicode”）；请改存为 UTF-8</translation>
    </message>
    <message>
        <source>no program was handed in</source>
        <translation>没有提交程序</translation>
    </message>
    <message>
        <source>the file is not a program</source>
        <translation>这个文件不是程序</translation>
    </message>
    <message>
        <source>its name ends in .txt; take that ending off</source>
        <translation>文件名以 .txt 结尾；请去掉这个后缀</translation>
    </message>
    <message>
        <source>{0} is not a language that is checked; C, C++, Python and Pascal are</source>
        <translation>不能检查 {0} 语言；能检查的是 C、C++、Python 和 Pascal</translation>
    </message>
    <message>
        <source>it is a {0} file; take the source out of it</source>
        <translation>这是 {0} 文件；请从中取出源程序</translation>
    </message>
    <message>
        <source>its compiler or Python fails even on a program that is right ({0})</source>
        <translation>它的编译器或 Python 连正确的程序也处理不了（{0}）</translation>
    </message>
    <message>
        <source>it cannot be read: {0}</source>
        <translation>无法读取：{0}</translation>
    </message>
    <message>
        <source>the check was stopped</source>
        <translation>检查被中止了</translation>
    </message>
    <message>
        <source>{0}; another compiler may give another answer</source>
        <translation>{0}；换一个编译器，答案可能不同</translation>
    </message>
    <message>
        <source>{0}; {1}</source>
        <translation>{0}；{1}</translation>
    </message>
    <message>
        <source>not a program; give a .cpp, .c, .py or .pas file, an executable, or a folder</source>
        <translation>不是程序；请提供 .cpp、.c、.py 或 .pas 文件、可执行文件或文件夹</translation>
    </message>
    <message>
        <source>the folder holds no .cpp, .c, .py or .pas file and no executable</source>
        <translation>文件夹里没有 .cpp、.c、.py 或 .pas 文件，也没有可执行文件</translation>
    </message>
    <message>
        <source>programs cannot be confined here: one at low integrity could still change a file outside its folder</source>
        <translation>这里无法隔离程序：低完整性级别的程序仍能修改其文件夹之外的文件</translation>
    </message>
    <message>
        <source>programs cannot be confined here: that needs Linux 5.13 or later, with Landlock turned on</source>
        <translation>这里无法隔离程序：需要 Linux 5.13 或更新的版本，并启用 Landlock</translation>
    </message>
    <message>
        <source>the folder holds no .in file and no input1.txt</source>
        <translation>文件夹里没有 .in 文件，也没有 input1.txt</translation>
    </message>
    <message>
        <source>it is not an input of the chosen task</source>
        <translation>这不是所选题目的输入</translation>
    </message>
    <message>
        <source>it does not hold a count for each board</source>
        <translation>其中没有给出每个棋盘的解数</translation>
    </message>
    <message>
        <source>this is not the chosen task&apos;s answer, which is {0}</source>
        <translation>这不是所选题目的答案，答案应为 {0}</translation>
    </message>
    <message>
        <source>it needs {0}, which was not found; install it, and put it on the PATH</source>
        <translation>它需要 {0}，但没有找到；请安装，并加入 PATH</translation>
    </message>
    <message>
        <source>gdb could not run it ({0})</source>
        <translation>gdb 无法运行它（{0}）</translation>
    </message>
    <message>
        <source>it needs gdb.exe, which was not found beside the compiler; Dev-C++, Red Panda C++ and WinLibs come with it</source>
        <translation>需要 gdb.exe，但编译器所在的文件夹里没有；Dev-C++、小熊猫 C++ 和 WinLibs 都自带它</translation>
    </message>
    <message>
        <source>it needs gdb, which was not found; install it, as with `sudo apt install gdb`</source>
        <translation>需要 gdb，但没有找到；请安装它，例如运行 `sudo apt install gdb`</translation>
    </message>
    <message>
        <source>only the source of a C, C++ or Python program can be followed</source>
        <translation>只能跟踪 C、C++ 或 Python 程序的源代码</translation>
    </message>
    <message>
        <source>{0}; see line {1}: {2}</source>
        <translation>{0}；请看第 {1} 行：{2}</translation>
    </message>
    <message>
        <source>the task has only the size {0}</source>
        <translation>这道题的棋盘大小只能是 {0}</translation>
    </message>
    <message>
        <source>the task has only the sizes {0} to {1}</source>
        <translation>这道题的棋盘大小只能是 {0} 到 {1}</translation>
    </message>
    <message>
        <source>The board is turned, so that the line that the program fills first is at the top.</source>
        <translation>棋盘已经转过，程序最先填的那一排在最上面。</translation>
    </message>
    <message>
        <source>The program starts here.</source>
        <translation>程序从这里开始。</translation>
    </message>
    <message>
        <source>A queen in row {0}, column {1} completes a solution.</source>
        <translation>第 {0} 行第 {1} 列放上皇后，得到一个解。</translation>
    </message>
    <message>
        <source>A queen now stands in row {0}, column {1}.</source>
        <translation>第 {0} 行第 {1} 列放上了皇后。</translation>
    </message>
    <message>
        <source>The queen of row {0} is taken back.</source>
        <translation>撤回第 {0} 行的皇后。</translation>
    </message>
    <message>
        <source>Line {0} has run.</source>
        <translation>代码第 {0} 行已执行。</translation>
    </message>
    <message>
        <source>The record ends here, at its limit. The program goes on.</source>
        <translation>记录已达上限，到此为止。程序还会继续运行。</translation>
    </message>
    <message>
        <source>The program ends here.</source>
        <translation>程序到此结束。</translation>
    </message>
    <message>
        <source>It tests row {0}, column {1}, which is free.</source>
        <translation>检查第 {0} 行第 {1} 列：可以放。</translation>
    </message>
    <message>
        <source>It tests row {0}, column {1}, which is blocked.</source>
        <translation>检查第 {0} 行第 {1} 列：是障碍。</translation>
    </message>
    <message>
        <source>It tests row {0}, column {1}, which is attacked.</source>
        <translation>检查第 {0} 行第 {1} 列：受到攻击。</translation>
    </message>
    <message>
        <source>last set {0}</source>
        <translation>最后在此给 {0} 赋值</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program does not print the count, which is {1}.</source>
        <translation>在 {0}×{0} 的棋盘上，你的程序没有输出解的个数（应为 {1}）。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program puts a queen on an attacked square: row {1}, column {2}.</source>
        <translation>在 {0}×{0} 的棋盘上，你的程序把皇后放在了受攻击的格子上：第 {1} 行第 {2} 列。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program puts a queen on a blocked square: row {1}, column {2}.</source>
        <translation>在 {0}×{0} 的棋盘上，你的程序把皇后放在了障碍上：第 {1} 行第 {2} 列。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program puts a queen off the board: row {1}, column {2}.</source>
        <translation>在 {0}×{0} 的棋盘上，你的程序把皇后放到了棋盘之外：第 {1} 行第 {2} 列。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program tries the same square again: row {1}, column {2}.</source>
        <translation>在 {0}×{0} 的棋盘上，你的程序重复尝试了同一格：第 {1} 行第 {2} 列。</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program misses a free square: row {1}, column {2}.</source>
        <translation>在 {0}×{0} 的棋盘上，你的程序漏掉了一个可以放的格子：第 {1} 行第 {2} 列。</translation>
    </message>
    <message>
        <source>{0} is {1}, but no queen stands in that column.</source>
        <translation>{0} 是 {1}，但那一列上没有皇后。</translation>
    </message>
    <message>
        <source>{0} is {1}, but no queen stands on that diagonal.</source>
        <translation>{0} 是 {1}，但那条对角线上没有皇后。</translation>
    </message>
    <message>
        <source>{0} is {1}, but a queen stands in that column.</source>
        <translation>{0} 是 {1}，但那一列上已有皇后。</translation>
    </message>
    <message>
        <source>{0} is {1}, but a queen stands on that diagonal.</source>
        <translation>{0} 是 {1}，但那条对角线上已有皇后。</translation>
    </message>
    <message>
        <source>Line {0} set it for a queen that has since been taken back.</source>
        <translation>它是代码第 {0} 行为一个皇后设置的，而那个皇后已经撤回。</translation>
    </message>
    <message>
        <source>Line {0} last set it.</source>
        <translation>最后给它赋值的是代码第 {0} 行。</translation>
    </message>
    <message>
        <source>Bit {0} of `{1}`</source>
        <translation>`{1}` 的第 {0} 位</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program crashes in line {1}.</source>
        <translation>在 {0}×{0} 的棋盘上，你的程序在代码第 {1} 行崩溃。</translation>
    </message>
    <message>
        <source>Solutions that its search reached: {0}.</source>
        <translation>它的搜索实际到达了 {0} 个解。</translation>
    </message>
    <message>
        <source>The function “{0}” cannot be defined here.</source>
        <translation>不能在这里定义函数“{0}”。</translation>
    </message>
    <message>
        <source>Type only what stands between its braces. Its parameters become inputs.</source>
        <translation>只需输入花括号里面的内容，它的参数会成为输入。</translation>
    </message>
    <message>
        <source>the task has no blocked squares or pins, so clear the board</source>
        <translation>这道题没有障碍和固定的皇后，请先清空棋盘</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>On {0}×{0}, your program prints {1}, but the right count is {2}.</source>
        <translation>在 {0}×{0} 的棋盘上，你的程序输出 {1}，但正确答案是 {2}。</translation>
    </message>
    <message>
        <source>Line {0} let that square through.</source>
        <translation>代码第 {0} 行放过了这一格。</translation>
    </message>
    <message>
        <source>Its loop does not move on to the next square.</source>
        <translation>循环没有转到下一格。</translation>
    </message>
    <message>
        <source>a gap only looks like a space, as in code from a web page; type plain spaces in its place</source>
        <translation>这里的空白只是看起来像空格（从网页复制的代码常有），请换成普通空格</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Cannot save “%1”.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Stopped before it was done.</source>
        <translation>还没完成就停止了。</translation>
    </message>
    <message>
        <source>counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message>
        <source>%1% counted, %2 left</source>
        <translation>已完成 %1%，还需 %2</translation>
    </message>
    <message>
        <source>The program reads n, and prints the number of solutions.</source>
        <translation>程序读入 n，输出方案数。</translation>
    </message>
    <message>
        <source>The program reads n and then n rows, in which * is open and . is blocked. It prints the number of solutions.</source>
        <translation>程序读入 n 和 n 行棋盘（* 是可放位置，. 是障碍），输出方案数。</translation>
    </message>
    <message>
        <source>It may use the keyboard and the screen, queens.in and queens.out, or mathgame.in and mathgame.out. Its answer is the last whole number that it writes.</source>
        <translation>可以用标准输入输出，也可以用 queens.in 和 queens.out，或 mathgame.in 和 mathgame.out。以输出的最后一个整数为答案。</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <translation>选文件(&amp;F)…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>选文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;More…</source>
        <translation>更多(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Input</source>
        <translation>输入(&amp;I)</translation>
    </message>
    <message>
        <source>n and the board</source>
        <translation>n 和棋盘</translation>
    </message>
    <message>
        <source>n alone</source>
        <translation>只有 n</translation>
    </message>
    <message>
        <source>Up to si&amp;ze</source>
        <translation>n 最大(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Time limit (s)</source>
        <translation>时限/秒(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Use a Folder of Tests…</source>
        <translation>使用文件夹里的测试数据(&amp;U)…</translation>
    </message>
    <message>
        <source>Folder of .in Files</source>
        <translation>存有 .in 文件的文件夹</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Boards</source>
        <translation>使用内置的棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Write Tests for a Judge…</source>
        <translation>生成测试数据(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Export Marks…</source>
        <translation>导出成绩(&amp;E)…</translation>
    </message>
    <message>
        <source>Choose &amp;Compiler…</source>
        <translation>选择编译器(&amp;C)…</translation>
    </message>
    <message>
        <source>Find the Compiler &amp;Automatically</source>
        <translation>自动查找编译器(&amp;A)</translation>
    </message>
    <message>
        <source>Co&amp;py Input</source>
        <translation>复制输入(&amp;P)</translation>
    </message>
    <message>
        <source>Open &amp;Board</source>
        <translation>打开棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>开始检查(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose g++ or clang++</source>
        <translation>选择 g++ 或 clang++</translation>
    </message>
    <message>
        <source>Choose a program or a folder, or drop one here.</source>
        <translation>请选择程序或文件夹，也可以拖到这里。</translation>
    </message>
    <message>
        <source>Nothing runs until you press Check.</source>
        <translation>按“开始检查”后才会运行程序。</translation>
    </message>
    <message>
        <source>Checked: %1 of %2. Right: %3.</source>
        <translation>已检查 %1/%2，正确 %3 个。</translation>
    </message>
    <message>
        <source>The tests are those in “%1”.</source>
        <translation>测试数据来自“%1”。</translation>
    </message>
    <message>
        <source>Export Marks</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV，用于电子表格</translation>
    </message>
    <message>
        <source>Folder for the Tests</source>
        <translation>存放测试数据的文件夹</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The tests were not written.</source>
        <translation>测试数据没有写成。</translation>
    </message>
    <message>
        <source>Wrote %1 tests in “%2”.</source>
        <translation>已写入 %1 组测试数据到“%2”。</translation>
    </message>
    <message>
        <source>This board has no solution.</source>
        <translation>这个棋盘无解。</translation>
    </message>
    <message>
        <source>What should be counted:</source>
        <translation>应当计入的方案：</translation>
    </message>
    <message>
        <source>What should be counted (the first %1):</source>
        <translation>应当计入的方案（前 %1 个）：</translation>
    </message>
    <message>
        <source>The failing board</source>
        <translation>出错的棋盘</translation>
    </message>
    <message>
        <source>Programs and their verdicts</source>
        <translation>程序及评测结果</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>评测结果</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>评测中…</translation>
    </message>
    <message>
        <source>It passes every test.</source>
        <translation>通过了全部测试点。</translation>
    </message>
    <message>
        <source>It is right on every board tried: %1 in all, up to size %2.</source>
        <translation>试过的棋盘全部正确：共 %1 个，n 最大为 %2。</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>答案正确</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>没有答案</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>On this %1×%1 board the count is %2.</source>
        <translation>这个 %1×%1 棋盘的方案数是 %2。</translation>
    </message>
    <message>
        <source>On this %1×%1 board the count is %2, and the program says %3.</source>
        <translation>这个 %1×%1 棋盘的方案数是 %2，程序输出 %3。</translation>
    </message>
    <message>
        <source>Cannot open “%1”.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>No compiler was found for “%1”. Install g++ (on Windows, Dev-C++ or Red Panda C++), or pick one with More &gt; Choose Compiler.</source>
        <translation>找不到能编译“%1”的编译器。请安装 g++（Windows 上可以装 Dev-C++ 或小熊猫 C++），或用“更多 &gt; 选择编译器”指定一个。</translation>
    </message>
    <message>
        <source>The compiler “%1” cannot be run. Pick another with More &gt; Choose Compiler.</source>
        <translation>无法运行编译器“%1”。请用“更多 &gt; 选择编译器”另选一个。</translation>
    </message>
    <message>
        <source>“%1” has blocked squares, so the input must be n and the board.</source>
        <translation>“%1”里有障碍格，所以输入要选“n 和棋盘”。</translation>
    </message>
    <message>
        <source>“%1” holds a lesson. Replacing the file deletes it.</source>
        <translation>“%1”里是一节课。替换文件会删除它。</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>“%1”已经存在。</translation>
    </message>
    <message>
        <source>“%1” holds a %2×%2 board. Replacing the file deletes it.</source>
        <translation>“%1”里是一个 %2×%2 棋盘。替换文件会删除它。</translation>
    </message>
    <message>
        <source>“%1” holds %2 boards. Replacing the file deletes them all.</source>
        <translation>“%1”里有 %2 个棋盘。替换文件会把它们全部删除。</translation>
    </message>
    <message>
        <source>Choose &amp;Another Name</source>
        <translation>换一个名字(&amp;A)</translation>
    </message>
    <message>
        <source>You have that file open here, and an export would replace it.</source>
        <translation>这个文件正在这里打开着，导出会把它替换掉。</translation>
    </message>
    <message>
        <source>One lesson is open at a time, so these were left out:</source>
        <translation>一次只能打开一节课，所以没有打开这些文件：</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Boards</source>
        <translation>打开棋盘</translation>
    </message>
    <message>
        <source>There is no text or file to read.</source>
        <translation>没有可以读取的文字或文件。</translation>
    </message>
    <message>
        <source>“%1” has changed since the table was made.</source>
        <translation>“%1”在列表生成之后被改动过。</translation>
    </message>
    <message>
        <source>&amp;Read the Files Again</source>
        <translation>重新读取这些文件(&amp;R)</translation>
    </message>
    <message>
        <source>Cannot read that text as a board.</source>
        <translation>无法把这段文字读成棋盘。</translation>
    </message>
    <message>
        <source>Files that cannot be read: %1.</source>
        <translation>有 %1 个文件无法读取。</translation>
    </message>
    <message>
        <source>Open the Others</source>
        <translation>打开其余文件</translation>
    </message>
    <message>
        <source>A lesson. Scenes: %1.</source>
        <translation>一节课，共 %1 个场景。</translation>
    </message>
    <message>
        <source>A board, %1×%1.</source>
        <translation>一个 %1×%1 棋盘。</translation>
    </message>
    <message>
        <source>BitQueens was closed before this work was saved:</source>
        <translation>BitQueens 上次关闭时，这些内容还没有保存：</translation>
    </message>
    <message>
        <source>Cancel keeps it for later, under File &gt; Recover Unsaved Work.</source>
        <translation>点“取消”会先留着，以后可在“文件 &gt; 恢复未保存的内容”中找回。</translation>
    </message>
    <message>
        <source>&amp;Bring It Back</source>
        <translation>恢复(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Delete It</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的内容</translation>
    </message>
    <message>
        <source>No spare copy of your changes can be kept. Save them soon.</source>
        <translation>无法为你的修改保留备份，请尽快保存。</translation>
    </message>
    <message>
        <source>Save the Board</source>
        <translation>保存棋盘</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Save a Copy, and Leave the Original in Its Own Form</source>
        <translation>另存副本，原文件保持原有格式</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened it. Saving over it loses those changes.</source>
        <translation>“%1”在你打开之后被改动过。覆盖保存会丢掉那些改动。</translation>
    </message>
    <message>
        <source>Save the changes to your lesson?</source>
        <translation>要保存对课程的修改吗？</translation>
    </message>
    <message>
        <source>Save the changes to this board?</source>
        <translation>要保存对这个棋盘的修改吗？</translation>
    </message>
    <message>
        <source>Another program has changed the file. Save the version that is in this window?</source>
        <translation>别的程序改动了这个文件。要保存这个窗口里的版本吗？</translation>
    </message>
    <message>
        <source>The board is locked. Unlock it, so that another can take its place?</source>
        <translation>棋盘已锁定。要解锁并换成另一个棋盘吗？</translation>
    </message>
    <message>
        <source>&amp;Unlock</source>
        <translation>解锁(&amp;U)</translation>
    </message>
    <message>
        <source>Density Experiment</source>
        <translation>密度实验</translation>
    </message>
    <message>
        <source>Chart of solutions against squares blocked</source>
        <translation>解数随障碍比例变化的图表</translation>
    </message>
    <message>
        <source>How many random blocks can a board take?</source>
        <translation>一个棋盘能承受多少随机障碍？</translation>
    </message>
    <message>
        <source>&amp;Boards for each point</source>
        <translation>每个点的棋盘数(&amp;B)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>重新运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Boards counted for each point: %1 of %2.</source>
        <translation>每个点已计算 %1 / %2 个棋盘。</translation>
    </message>
    <message>
        <source>E&amp;xplore the Solutions</source>
        <translation>探索所有的解(&amp;X)</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Stop Making the &amp;Puzzle</source>
        <translation>停止生成谜题(&amp;P)</translation>
    </message>
    <message>
        <source>New &amp;Puzzle</source>
        <translation>新谜题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Density Experiment…</source>
        <translation>密度实验(&amp;D)…</translation>
    </message>
    <message>
        <source>Cannot make a %1×%1 puzzle.</source>
        <translation>无法生成 %1×%1 的谜题。</translation>
    </message>
    <message>
        <source>No board of this size has a solution.</source>
        <translation>这个大小的棋盘都无解。</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在生成谜题…</translation>
    </message>
    <message>
        <source>Group %1 of %2</source>
        <translation>第 %1 类，共 %2 类</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation>第 %1 个解，共 %2 个</translation>
    </message>
    <message>
        <source>Groups: %1</source>
        <translation>共 %1 类</translation>
    </message>
    <message>
        <source>Pick one to see it on the board.</source>
        <translation>选一个，在棋盘上查看。</translation>
    </message>
    <message>
        <source>Go to number…</source>
        <translation>跳到第几个…</translation>
    </message>
    <message>
        <source>Group by symmetry</source>
        <translation>按对称性归类</translation>
    </message>
    <message>
        <source>Solutions are alike if a turn or a mirror of this very board takes one to the other.</source>
        <translation>如果保持这个棋盘不变的旋转或翻转能把一个解变成另一个，它们就是同类。</translation>
    </message>
    <message>
        <source>Go to group…</source>
        <translation>跳到第几类…</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>障碍：%1。</translation>
    </message>
    <message>
        <source>Pinned: %1.</source>
        <translation>固定的皇后：%1。</translation>
    </message>
    <message>
        <source>Every solution has this queen.</source>
        <translation>每个解里都有这个皇后。</translation>
    </message>
    <message>
        <source>%1 of %2 have a queen on %3.</source>
        <translation>%2 个解中有 %1 个在%3放了皇后。</translation>
    </message>
    <message>
        <source>Blocking it leaves %1; pinning a queen here leaves %2.</source>
        <translation>设为障碍后剩 %1 个；在这里固定皇后则剩 %2 个。</translation>
    </message>
    <message>
        <source>The red frames, %1 in all, are to blame: those squares alone rule out every solution.</source>
        <translation>原因在于红框标出的 %1 个格子：仅凭它们就足以排除所有解。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>分析结果</translation>
    </message>
    <message>
        <source>Working out which squares matter…</source>
        <translation>正在分析哪些格子是关键…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Solved! That is the only solution.</source>
        <translation>解出来了！这就是唯一的解。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>A puzzle: this board has exactly one solution.</source>
        <translation>谜题：这个棋盘恰好有一个解。</translation>
    </message>
    <message>
        <source>Pin %1 queens on the open squares, no two in one row, column or diagonal. So far: %2.</source>
        <translation>在空格子上固定 %1 个皇后，使任意两个都不同行、不同列、不同对角线。已放 %2 个。</translation>
    </message>
    <message>
        <source>No solution has all of these queens. Click one again to take her off.</source>
        <translation>没有哪个解同时包含这些皇后。再点一下皇后即可拿走。</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>这个棋盘无解。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解数</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Each square shows how many solutions put a queen there.</source>
        <translation>每个格子显示有多少个解在这里放了皇后。</translation>
    </message>
    <message>
        <source>Shows the bitmask N-Queens search step by step.</source>
        <translation>一步步演示 N 皇后问题的位运算搜索。</translation>
    </message>
    <message>
        <source>%1 See bitqueens --help.</source>
        <translation>%1 请参阅 bitqueens --help。</translation>
    </message>
    <message>
        <source>--%1 needs --export FILE.</source>
        <translation>--%1 需要和 --export FILE 一起使用。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not “%3”.</source>
        <translation>--%1 只能是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>Write every line.</source>
        <translation>写出每一行。</translation>
    </message>
    <message>
        <source>Write the line: %1.</source>
        <translation>写出这一行：%1。</translation>
    </message>
    <message>
        <source>The blocked squares are in {blocked[k]}.</source>
        <translation>障碍格记在 {blocked[k]} 里。</translation>
    </message>
    <message>
        <source>Find the mistake, and put it right below.</source>
        <translation>找出错误，并在下面改正。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 1 to %2, not “%3”.</source>
        <translation>--%1 必须是 1 到 %2 的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>“%1” holds %2 boards. The picture is of the first.</source>
        <translation>“%1”里有 %2 个棋盘，图片画的是第一个。</translation>
    </message>
    <message>
        <source>--export needs one board: a size from 1 to 64, or a board file.</source>
        <translation>--export 需要一个棋盘：1 到 64 的大小，或棋盘文件。</translation>
    </message>
    <message>
        <source>Expected time for this heat map: %1.</source>
        <translation>这个热力图预计需要：%1。</translation>
    </message>
    <message>
        <source>The limit is %1: block more squares, or take a smaller board.</source>
        <translation>上限是 %1：请增加障碍，或换小一些的棋盘。</translation>
    </message>
    <message>
        <source>--length and --step are for a .gif of the search.</source>
        <translation>--length 和 --step 只用于搜索过程的 .gif。</translation>
    </message>
    <message>
        <source>The name must end in .png, .svg, .pdf or .gif.</source>
        <translation>文件名必须以 .png、.svg、.pdf 或 .gif 结尾。</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>第 %1 次调用</translation>
    </message>
    <message>
        <source>%1 found so far</source>
        <translation>已找到 %1 个解</translation>
    </message>
    <message>
        <source>There is no call %1: this search ends with call %2.</source>
        <translation>没有第 %1 次调用：这个搜索到第 %2 次调用就结束了。</translation>
    </message>
    <message>
        <source>Call %1 is too far to walk to. The farthest is %2.</source>
        <translation>第 %1 次调用太远了，最远只能到第 %2 次。</translation>
    </message>
    <message>
        <source>A GIF holds at most %1 steps, which is %2 calls here. Choose fewer calls or a larger step.</source>
        <translation>一个 GIF 最多 %1 步，在这里相当于 %2 次调用。请减少调用次数或加大步长。</translation>
    </message>
    <message>
        <source>No step ends in this stretch. Choose other calls or a smaller step.</source>
        <translation>这一段里没有完整的一步。请换一段调用，或减小步长。</translation>
    </message>
    <message>
        <source>Write 0 or 1 in each empty box. The small numbers name the bits. Drop any bit that leaves the boxes.</source>
        <translation>在每个空格里填 0 或 1。小数字是位的编号。移出方格的位直接丢掉。</translation>
    </message>
    <message>
        <source>“{row}”, “{ld}” and “{rd}” mark the squares of the framed row that the queens above attack: “{row}” straight down, “{ld}” on a diagonal away from bit 0, “{rd}” on the other.</source>
        <translation>{row}、{ld} 和 {rd} 标出框内这一行被上方皇后攻击的格子：{row} 沿竖直方向，{ld} 斜向高位一侧，{rd} 斜向低位一侧。</translation>
    </message>
    <message>
        <source>“{pos}” marks the free squares, where all the lines above it have 0, and “{p}” is its lowest 1. Put a queen on “{p}”: the last three lines are the next row’s masks.</source>
        <translation>{pos} 标出可放的格子，即它上面各行都是 0 的位置；{p} 是它最低位的 1。把皇后放在 {p} 上，最后三行就是下一行的掩码。</translation>
    </message>
    <message>
        <source>A crossed square is blocked.</source>
        <translation>打叉的格子是障碍。</translation>
    </message>
    <message>
        <source>A queen in a white circle is pinned: the rest of her row is blocked.</source>
        <translation>白圈里的皇后是固定的：她那一行的其余格子都不能放。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Trace the bits</source>
        <translation>位运算跟踪练习</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Start Over…</source>
        <translation>从头开始…</translation>
    </message>
    <message>
        <source>Start over for the next student? The ticks, the scores and the lines that were written in the lessons will go.</source>
        <translation>要为下一位同学从头开始吗？课程里的对勾、得分和写过的代码都会清除。</translation>
    </message>
    <message>
        <source>&amp;Start Over</source>
        <translation>从头开始(&amp;S)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Lesson name</source>
        <translation>课程名称</translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>试播</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>%1 – Lesson Editor</source>
        <translation>%1 – 课程编辑器</translation>
    </message>
    <message>
        <source>Take the &amp;Lessons</source>
        <translation>学习课程(&amp;L)</translation>
    </message>
    <message>
        <source>Lesson %1, scene %2 of %3</source>
        <translation>第 %1 课，场景 %2/%3</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>That is the end of “%1”.</source>
        <translation>“%1”到这里就讲完了。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一课：%1</translation>
    </message>
    <message>
        <source>Next goes back to your own board.</source>
        <translation>再按一次即回到你自己的棋盘。</translation>
    </message>
    <message>
        <source>&amp;Add This Moment to My Lesson…</source>
        <translation>把此刻加入我的课程(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit My Lesson…</source>
        <translation>编辑我的课程(&amp;E)…</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>There is the answer.</source>
        <translation>答案揭晓。</translation>
    </message>
    <message>
        <source>Then press Enter.</source>
        <translation>写好后按回车。</translation>
    </message>
    <message>
        <source>The board shows where. Try again.</source>
        <translation>棋盘上标出了出错的地方。再试一次。</translation>
    </message>
    <message>
        <source>The next {pos}</source>
        <translation>下一个 {pos}</translation>
    </message>
    <message>
        <source>The next {p}</source>
        <translation>下一个 {p}</translation>
    </message>
    <message>
        <source>The next {ld}</source>
        <translation>下一个 {ld}</translation>
    </message>
    <message>
        <source>The next {rd}</source>
        <translation>下一个 {rd}</translation>
    </message>
    <message>
        <source>For steps, move the search on, then end the scene there.</source>
        <translation>要加入步骤，先在主窗口推进搜索，再把那里设为终点。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位运算</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>竖式</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>解说</translation>
    </message>
    <message>
        <source>Call Stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Search Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Set up the board and the search in the window, then add a scene.</source>
        <translation>先在窗口里摆好棋盘和搜索，再添加场景。</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>不提问</translation>
    </message>
    <message>
        <source>The scene stays as it was.</source>
        <translation>场景没有改变。</translation>
    </message>
    <message>
        <source>First move the search in the window to where the steps should end.</source>
        <translation>请先在窗口里把搜索走到步骤结束的地方。</translation>
    </message>
    <message>
        <source>Also lines to &amp;write, and mistakes to find</source>
        <translation>加上写代码和找错误的题(&amp;W)</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Random boards, from a seed</source>
        <translation>按种子随机生成棋盘</translation>
    </message>
    <message>
        <source>The same seed gives the same exercises.</source>
        <translation>同一个种子会生成同样的题目。</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美式 Letter</translation>
    </message>
    <message>
        <source>E&amp;xercises</source>
        <translation>题目(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>保存 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>试卷编号 %1</translation>
    </message>
    <message>
        <source>Exercises: %1. The answer key has its own pages.</source>
        <translation>共 %1 题。参考答案另起一页。</translation>
    </message>
    <message>
        <source>There is no display for the window. --export and bitqueens-cli need none.</source>
        <translation>没有可供窗口使用的显示器。--export 和 bitqueens-cli 不需要显示器。</translation>
    </message>
    <message>
        <source>used</source>
        <translation>已占用</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>被攻击</translation>
    </message>
    <message>
        <source>free</source>
        <translation>可放</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>选中</translation>
    </message>
    <message>
        <source>pinned out</source>
        <translation>不能放</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>next %1</source>
        <translation>下一层的 %1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Counted, but wrong</source>
        <translation>算上了，但不对</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Squares blocked</source>
        <translation>障碍格子的比例</translation>
    </message>
    <message>
        <source>Mean number of solutions (log scale)</source>
        <translation>平均解数（对数刻度）</translation>
    </message>
    <message>
        <source>Boards with a solution</source>
        <translation>有解棋盘的比例</translation>
    </message>
    <message>
        <source>Mean solutions (left axis)</source>
        <translation>平均解数（左轴）</translation>
    </message>
    <message>
        <source>Solvable boards (right axis)</source>
        <translation>有解的棋盘（右轴）</translation>
    </message>
    <message>
        <source>From %1 blocked, most boards have no solution.</source>
        <translation>障碍达到 %1 之后，多数棋盘无解。</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>should be</source>
        <translation>应为</translation>
    </message>
    <message>
        <source>Check each square</source>
        <translation>逐格检查</translation>
    </message>
    <message>
        <source>Three boolean arrays</source>
        <translation>三个布尔数组</translation>
    </message>
    <message>
        <source>Three masks</source>
        <translation>三个掩码</translation>
    </message>
    <message>
        <source>Our fastest counter</source>
        <translation>我们最快的计数器</translation>
    </message>
    <message>
        <source>Compares every square with each earlier queen.</source>
        <translation>每个格子都要和之前的每个皇后比较。</translation>
    </message>
    <message>
        <source>Three look-ups a square, but still tries every square.</source>
        <translation>每格只查三次表，但仍要试遍每个格子。</translation>
    </message>
    <message>
        <source>Finds a row’s free squares at once, and tries only those.</source>
        <translation>一次算出整行可放的位置，只试这些位置。</translation>
    </message>
    <message>
        <source>Masks for many branches at once, and symmetry where there is any.</source>
        <translation>同时处理许多分支的掩码，有对称性时还会利用对称性。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 微秒</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>given up after %1</source>
        <translation>%1后放弃</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>solutions: %1</source>
        <translation>解的个数：%1</translation>
    </message>
    <message>
        <source>the time to beat</source>
        <translation>比较基准</translation>
    </message>
    <message>
        <source>over %1 times as fast</source>
        <translation>速度超过基准的 %1 倍</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>速度是基准的 %1 倍</translation>
    </message>
    <message>
        <source>CALL STACK</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>No call is running.</source>
        <translation>现在没有正在运行的调用。</translation>
    </message>
    <message>
        <source>decimal %1     hex %2</source>
        <translation>十进制 %1     十六进制 %2</translation>
    </message>
    <message>
        <source>%1 · %2 alike</source>
        <translation>%1 · 同类 %2 个</translation>
    </message>
    <message>
        <source>SEARCH TREE</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>SEARCH TREE (FIRST PART)</source>
        <translation>搜索树（前一部分）</translation>
    </message>
    <message>
        <source>here</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>had a solution</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>had none</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>to come</source>
        <translation>未搜索</translation>
    </message>
    <message>
        <source>solution ahead</source>
        <translation>前方有解</translation>
    </message>
    <message>
        <source>mapping the search…</source>
        <translation>正在生成搜索树…</translation>
    </message>
    <message>
        <source>The first call: no queen yet</source>
        <translation>第一次调用：还没有皇后</translation>
    </message>
    <message>
        <source>Queens in columns %1</source>
        <translation>皇后所在的列：%1</translation>
    </message>
    <message>
        <source>Calls: %1
Solutions: %2</source>
        <translation>调用：%1
解：%2</translation>
    </message>
    <message>
        <source>Calls: at least %1
Solutions: at least %2</source>
        <translation>调用：至少 %1
解：至少 %2</translation>
    </message>
    <message>
        <source>no sample reached a solution</source>
        <translation>没有样本到达解</translation>
    </message>
    <message>
        <source>95% sure: %1 to %2</source>
        <translation>95% 置信区间：%1 到 %2</translation>
    </message>
    <message>
        <source>Progress of the count</source>
        <translation>计数进度</translation>
    </message>
    <message>
        <source>solutions, estimated</source>
        <translation>个解（估计值）</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计数</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Count exactly. That takes %1.</source>
        <translation>精确计数，所需时间：%1。</translation>
    </message>
    <message>
        <source>yours is stopped</source>
        <translation>你的程序已中止</translation>
    </message>
    <message>
        <source>your search</source>
        <translation>你的方案数</translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation>正确答案 %1</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>个解</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>个解</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>by the broken search</source>
        <translation>来自写错的搜索</translation>
    </message>
    <message>
        <source>%1 on an empty board</source>
        <translation>空棋盘有 %1 个</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>没有写入任何文件。</translation>
    </message>
    <message>
        <source>The count of “%1” would replace that file.</source>
        <translation>“%1”的解数会覆盖该文件本身。</translation>
    </message>
    <message>
        <source>The folder has %1 of these .out files already. Replace them?</source>
        <translation>文件夹中已有 %1 个同名的 .out 文件。要替换吗？</translation>
    </message>
    <message>
        <source>Among the opened boards, “%1” is as it was last saved.</source>
        <translation>在已打开的棋盘中，“%1”按上次保存的内容计数。</translation>
    </message>
    <message>
        <source>by your program</source>
        <translation>来自你的程序</translation>
    </message>
    <message>
        <source>&amp;This board</source>
        <translation>当前棋盘(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;All %1 opened boards</source>
        <translation>已打开的全部 %1 个棋盘(&amp;A)</translation>
    </message>
    <message>
        <source>Smallest size</source>
        <translation>最小的大小</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>最大的大小</translation>
    </message>
    <message>
        <source>&amp;One NAME.out for each file, in a folder</source>
        <translation>每个文件各写一个同名的 .out，放在一个文件夹中(&amp;O)</translation>
    </message>
    <message>
        <source>Empty boards, &amp;sizes</source>
        <translation>空棋盘，大小从(&amp;S)</translation>
    </message>
    <message>
        <source>Lines like “Case 1: 92”, for a judge</source>
        <translation>形如“Case 1: 92”的行，用于评测</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>&amp;Leave out the boards that take long: %1</source>
        <translation>跳过耗时较长的 %1 个棋盘(&amp;L)</translation>
    </message>
    <message>
        <source>Folder for the Answers</source>
        <translation>选择存放答案的文件夹</translation>
    </message>
    <message>
        <source>Files written to “%1”: %2.</source>
        <translation>已向“%1”写入 %2 个文件。</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>What has been counted is kept.</source>
        <translation>已经算出的结果还保留着。</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>搜索过程</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>棋盘本身</translation>
    </message>
    <message>
        <source>GIF (the search moves)</source>
        <translation>GIF（动画）</translation>
    </message>
    <message>
        <source>The present step</source>
        <translation>当前这一步</translation>
    </message>
    <message>
        <source>Towards the next solution</source>
        <translation>朝下一个解前进</translation>
    </message>
    <message>
        <source>&amp;Picture of</source>
        <translation>内容(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>From &amp;call</source>
        <translation>起始调用(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Number of calls</source>
        <translation>调用次数(&amp;N)</translation>
    </message>
    <message>
        <source>Step &amp;by</source>
        <translation>步长(&amp;B)</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>No preview: this picture can give the puzzle’s answer away.</source>
        <translation>不显示预览：这张图可能泄露谜题的答案。</translation>
    </message>
    <message>
        <source>Steps: %1. One loop lasts %2.</source>
        <translation>共 %1 步，播放一遍需要 %2。</translation>
    </message>
    <message>
        <source>It ends before a solution is reached.</source>
        <translation>动画在找到解之前就会结束。</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>N-Queens</source>
        <translation>N 皇后</translation>
    </message>
    <message>
        <source>Put n queens on an n×n board so that no two share a row, a column or a diagonal.</source>
        <translation>在 n×n 的棋盘上放 n 个皇后，使任意两个都不同行、不同列、不同对角线。</translation>
    </message>
    <message>
        <source>Blocked square</source>
        <translation>障碍格</translation>
    </message>
    <message>
        <source>No queen may stand on it. Attacks pass through it.</source>
        <translation>不能放皇后，但挡不住攻击。</translation>
    </message>
    <message>
        <source>Pinned queen</source>
        <translation>固定的皇后</translation>
    </message>
    <message>
        <source>She must be part of every solution.</source>
        <translation>每个解都必须包含她。</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>一次调用</translation>
    </message>
    <message>
        <source>One run of {place}(), which tries each free square of one row.</source>
        <translation>{place}() 运行一次，依次尝试一行中每个可放的格子。</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>The calls that have begun and not yet ended: one for each row so far.</source>
        <translation>已开始、尚未结束的调用：每到一行就有一个。</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>All that the search tries after one choice of square.</source>
        <translation>选定一个格子之后，搜索所尝试的一切。</translation>
    </message>
    <message>
        <source>A row with no free square. The search goes back and moves an earlier queen.</source>
        <translation>没有格子可放的一行。搜索会退回去，移动之前的皇后。</translation>
    </message>
    <message>
        <source>Bits and masks</source>
        <translation>位与掩码</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>位</translation>
    </message>
    <message>
        <source>A digit that is 0 or 1. The lowest is worth 1, the next 2, then 4, 8 and so on.</source>
        <translation>取 0 或 1 的一个数字。最低位代表 1，往上依次是 2、4、8……</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>A number with one bit for each square of a row.</source>
        <translation>一个数，它的每一位对应一行中的一个格子。</translation>
    </message>
    <message>
        <source>A number in hex: each digit, 0 to 9 or A to F, stands for four bits.</source>
        <translation>十六进制数：每个数字（0 到 9 或 A 到 F）代表四位。</translation>
    </message>
    <message>
        <source>A bit is 1 only where both x and y have a 1.</source>
        <translation>x 和 y 都是 1 的位，结果才是 1。</translation>
    </message>
    <message>
        <source>A bit is 1 where x or y, or both, have a 1.</source>
        <translation>x 和 y 只要有一个是 1，这一位就是 1。</translation>
    </message>
    <message>
        <source>Every bit flips.</source>
        <translation>每一位都取反。</translation>
    </message>
    <message>
        <source>Every bit moves one place left, and a 0 comes in on the right.</source>
        <translation>每一位向左移一格，右边补 0。</translation>
    </message>
    <message>
        <source>Every bit moves one place right, and the last one falls off.</source>
        <translation>每一位向右移一格，最后一位被丢掉。</translation>
    </message>
    <message>
        <source>Only the lowest 1 of x is kept.</source>
        <translation>只保留 x 最低位的 1。</translation>
    </message>
    <message>
        <source>Names in the code</source>
        <translation>代码中的名字</translation>
    </message>
    <message>
        <source>The row that is being filled, counted from 0.</source>
        <translation>正在放的那一行，从 0 数起。</translation>
    </message>
    <message>
        <source>A 1 for every column.</source>
        <translation>每一列对应一个 1。</translation>
    </message>
    <message>
        <source>The squares of row {k} whose column has a queen already.</source>
        <translation>第 {k} 行中，所在列已有皇后的格子。</translation>
    </message>
    <message>
        <source>The squares of row {k} that a queen attacks along one diagonal, or along the other.</source>
        <translation>第 {k} 行中，被皇后沿这条或那条对角线攻击的格子。</translation>
    </message>
    <message>
        <source>The free squares of row {k} that are still to be tried.</source>
        <translation>第 {k} 行中可放、且还没试过的格子。</translation>
    </message>
    <message>
        <source>The one square that is being tried.</source>
        <translation>正在尝试的那一个格子。</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>点击或拖动</translation>
    </message>
    <message>
        <source>Block or unblock squares</source>
        <translation>设置或取消障碍</translation>
    </message>
    <message>
        <source>Shift and click</source>
        <translation>Shift 加点击</translation>
    </message>
    <message>
        <source>Block the rectangle from the last square clicked</source>
        <translation>把上次点击的格子到这里的矩形设为障碍</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键点击</translation>
    </message>
    <message>
        <source>Pin or unpin a queen</source>
        <translation>固定或取消皇后</translation>
    </message>
    <message>
        <source>Click a 1 of {pos}</source>
        <translation>点击 {pos} 里的 1</translation>
    </message>
    <message>
        <source>Jump to that branch</source>
        <translation>跳到那个分支</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom the board or the search tree</source>
        <translation>缩放棋盘或搜索树</translation>
    </message>
    <message>
        <source>Tab, arrows, Enter</source>
        <translation>Tab、方向键、Enter</translation>
    </message>
    <message>
        <source>The same, with no mouse</source>
        <translation>不用鼠标完成同样的操作</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Five Blocks</source>
        <translation>五个障碍</translation>
    </message>
    <message>
        <source>Two Pins, Two Solutions</source>
        <translation>两个固定皇后，两个解</translation>
    </message>
    <message>
        <source>Pinwheel: the Same After a Quarter Turn</source>
        <translation>风车：转 90° 后不变</translation>
    </message>
    <message>
        <source>Both Long Diagonals Blocked</source>
        <translation>封住两条主对角线</translation>
    </message>
    <message>
        <source>No Solution: Three Rows Share Two Columns</source>
        <translation>无解：三行共用两列</translation>
    </message>
    <message>
        <source>No Solution, and No Plain Reason</source>
        <translation>无解，但原因不明显</translation>
    </message>
    <message>
        <source>A Crowded 24×24</source>
        <translation>拥挤的 24×24</translation>
    </message>
    <message>
        <source>64×64 with a 33×32 Corner Blocked</source>
        <translation>64×64，封住 33×32 的一角</translation>
    </message>
    <message>
        <source>Random &amp;Blocks…</source>
        <translation>随机障碍(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反转障碍(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Copy the Board as &amp;Text</source>
        <translation>把棋盘复制为文本(&amp;T)</translation>
    </message>
    <message>
        <source>P&amp;aste a Board</source>
        <translation>粘贴棋盘(&amp;A)</translation>
    </message>
    <message>
        <source>Click to &amp;Block</source>
        <translation>点击设置障碍(&amp;B)</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>Click to &amp;Pin a Queen</source>
        <translation>点击固定皇后(&amp;P)</translation>
    </message>
    <message>
        <source>Pin queen</source>
        <translation>固定皇后</translation>
    </message>
    <message>
        <source>&amp;Larger Board</source>
        <translation>加大棋盘(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller Board</source>
        <translation>缩小棋盘(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clear Board</source>
        <translation>清空棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>恢复未保存的内容(&amp;U)…</translation>
    </message>
    <message>
        <source>No unsaved work was left behind.</source>
        <translation>没有遗留的未保存内容。</translation>
    </message>
    <message>
        <source>&amp;Table of Opened Boards</source>
        <translation>已打开棋盘的表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>复制图片(&amp;Y)</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Mouse and &amp;Keys</source>
        <translation>鼠标和按键(&amp;K)</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>鼠标和按键</translation>
    </message>
    <message>
        <source>&amp;Words and Symbols</source>
        <translation>术语和符号(&amp;W)</translation>
    </message>
    <message>
        <source>Words and Symbols</source>
        <translation>术语和符号</translation>
    </message>
    <message>
        <source>&amp;About BitQueens</source>
        <translation>关于 BitQueens(&amp;A)</translation>
    </message>
    <message>
        <source>BitQueens %1 shows the bitmask N-Queens search step by step.

Matrix67’s articles on bit operations made this form of the search well known.</source>
        <translation>BitQueens %1 一步步演示 N 皇后问题的位运算搜索。

这种写法因 Matrix67 讲位运算的系列文章而广为人知。

中文译文由模型撰写。</translation>
    </message>
    <message>
        <source>Random Blocks</source>
        <translation>随机障碍</translation>
    </message>
    <message>
        <source>Squares &amp;blocked</source>
        <translation>障碍比例(&amp;B)</translation>
    </message>
    <message>
        <source>The same seed gives the same board.</source>
        <translation>同一个种子会生成同一个棋盘。</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next, on a Clicker</source>
        <translation>翻页笔：下一步(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious, on a Clicker</source>
        <translation>翻页笔：上一步(&amp;R)</translation>
    </message>
    <message>
        <source>Step O&amp;ver a Call</source>
        <translation>跳过调用(&amp;V)</translation>
    </message>
    <message>
        <source>Step Ou&amp;t of This Call</source>
        <translation>跳出当前调用(&amp;T)</translation>
    </message>
    <message>
        <source>Run to the Next &amp;Dead End</source>
        <translation>运行到下一个死路(&amp;D)</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>Step by &amp;Operator</source>
        <translation>按运算符单步(&amp;O)</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>运算符</translation>
    </message>
    <message>
        <source>Step by &amp;Line</source>
        <translation>按语句单步(&amp;L)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Step by &amp;Queen</source>
        <translation>按皇后单步(&amp;Q)</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>Step by Sol&amp;ution</source>
        <translation>按解单步(&amp;U)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加快(&amp;A)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>减慢(&amp;W)</translation>
    </message>
    <message>
        <source>Start or Stop the Exact &amp;Count</source>
        <translation>开始或停止精确计数(&amp;C)</translation>
    </message>
    <message>
        <source>Pause, or Leave Full Screen</source>
        <translation>暂停，或退出全屏</translation>
    </message>
    <message>
        <source>&amp;Bits</source>
        <translation>二进制位(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Workbench, When Stepping by Operator</source>
        <translation>竖式（按运算符单步时）(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sentence</source>
        <translation>解说(&amp;S)</translation>
    </message>
    <message>
        <source>Call St&amp;ack</source>
        <translation>调用栈(&amp;A)</translation>
    </message>
    <message>
        <source>Search &amp;Tree</source>
        <translation>搜索树(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Present in Full Screen</source>
        <translation>全屏演示(&amp;P)</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Start Presenting</source>
        <translation>开始演示</translation>
    </message>
    <message>
        <source>Loc&amp;k the Board</source>
        <translation>锁定棋盘(&amp;K)</translation>
    </message>
    <message>
        <source>Board locked</source>
        <translation>棋盘已锁定</translation>
    </message>
    <message>
        <source>L&amp;arger Text</source>
        <translation>放大文字(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>正常文字(&amp;N)</translation>
    </message>
    <message>
        <source>Pan&amp;els</source>
        <translation>面板(&amp;E)</translation>
    </message>
    <message>
        <source>Bit 0 on the &amp;Left, as in Contest Programs</source>
        <translation>第 0 位在左，和竞赛程序一样(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom &amp;In on the Board</source>
        <translation>放大棋盘视图(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小棋盘视图(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Not counted, since that takes long: %1.</source>
        <translation>有 %1 个因耗时较长而未计数。</translation>
    </message>
    <message>
        <source>%1 boards, %2 with no solution. Click one to see it.</source>
        <translation>共 %1 个棋盘，其中 %2 个无解。点击即可查看。</translation>
    </message>
    <message>
        <source>Opened Boards</source>
        <translation>已打开的棋盘</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>全部导出…</translation>
    </message>
    <message>
        <source>Read dots as empty</source>
        <translation>把点当作空格子</translation>
    </message>
    <message>
        <source>The dots were read as blocked squares, and that leaves no solution. Some judges write empty squares as dots.</source>
        <translation>点被当成了障碍，结果无解。有些评测网站用点表示空格子。</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Click to</source>
        <translation>点击设为</translation>
    </message>
    <message>
        <source>A square is free if no queen’s line runs into it.</source>
        <translation>没有被任何皇后的线穿过的格子才可以放。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>再试一次。</translation>
    </message>
    <message>
        <source>Click the purple row, or type 0s and 1s.</source>
        <translation>点击紫色的那一行，或直接输入 0 和 1。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Copied. The program reads standard input and prints the count.</source>
        <translation>已复制。程序从标准输入读入，并输出方案数。</translation>
    </message>
    <message>
        <source>Copied. The program reads %1.in and writes %1.out.</source>
        <translation>已复制。程序读入 %1.in，写出 %1.out。</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The puzzle: put a queen in every row of this %1×%1 board, so that no two share a column or a diagonal.</source>
        <translation>问题：在这个 %1×%1 棋盘的每一行各放一个皇后，使任意两个都不同列、不同对角线。</translation>
    </message>
    <message>
        <source>New to binary, or to &amp; and |? Choose Lessons, at the top.</source>
        <translation>还不熟悉二进制，或 &amp; 和 |？请点上方的“课程”。</translation>
    </message>
    <message>
        <source>What this step did</source>
        <translation>这一步做了什么</translation>
    </message>
    <message>
        <source>Board and bit masks</source>
        <translation>棋盘和位掩码</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to move through the search. The marks are solutions.</source>
        <translation>拖动可以在搜索中移动。小竖线是解。</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>已找到 %1</translation>
    </message>
    <message>
        <source>call %1 of %2</source>
        <translation>调用 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>已找到 %1 / %2</translation>
    </message>
    <message>
        <source>past the known
part of the search</source>
        <translation>已超出搜索的
已知部分</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Click a branch to jump to it, and scroll to zoom.
By keyboard: the arrows move through the tree; +, - and 0 zoom.</source>
        <translation>点击分支可以跳过去，滚动可以缩放。
用键盘：方向键在树上移动；+、- 和 0 缩放。</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>你的 %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>millennia</source>
        <translation>上千年</translation>
    </message>
    <message>
        <source>Which squares of the framed row are free? Set the bits of {pos}.</source>
        <translation>框内这一行哪些格子可以放？请填出 {pos}。</translation>
    </message>
    <message>
        <source>Which square is tried next? Set the bits of {p}.</source>
        <translation>接下来试哪个格子？请填出 {p}。</translation>
    </message>
    <message>
        <source>The queen has landed. Set the bits of the next row’s %1.</source>
        <translation>皇后已经放下。请填出下一行的 %1。</translation>
    </message>
    <message>
        <source>Set the bits of the result.</source>
        <translation>请填出结果的每一位。</translation>
    </message>
    <message>
        <source>Add the queen’s bit to %1, then move every bit one place left.</source>
        <translation>先把皇后的位并入 %1，再把每一位向左移一格。</translation>
    </message>
    <message>
        <source>Add the queen’s bit to %1, then move every bit one place right.</source>
        <translation>先把皇后的位并入 %1，再把每一位向右移一格。</translation>
    </message>
    <message>
        <source>A square is free where every mask above {pos} has a 0.</source>
        <translation>{pos} 上面每一排都是 0 的格子才可以放。</translation>
    </message>
    <message>
        <source>{p} is the lowest 1 of {pos}: the one furthest right.</source>
        <translation>{p} 是 {pos} 的 lowbit，也就是最右边的 1。</translation>
    </message>
    <message>
        <source>{p} is the lowest 1 of {pos}: here, the one furthest left.</source>
        <translation>{p} 是 {pos} 的 lowbit，在这里是最左边的 1。</translation>
    </message>
    <message>
        <source>You shifted the wrong way.</source>
        <translation>移位的方向反了。</translation>
    </message>
    <message>
        <source>The bits are right, but you did not shift them.</source>
        <translation>位都对，但是忘了移位。</translation>
    </message>
    <message>
        <source>The shift is right, but you left out the new queen.</source>
        <translation>移位对了，但是漏掉了新放的皇后。</translation>
    </message>
    <message>
        <source>You marked the taken squares. In {pos}, 1 means free.</source>
        <translation>你标的是不能放的格子。{pos} 里的 1 表示可放。</translation>
    </message>
    <message>
        <source>You forgot a blocked square.</source>
        <translation>你忘了障碍。</translation>
    </message>
    <message>
        <source>You took the highest bit, not the lowest.</source>
        <translation>你取的是最高位，不是最低位。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>还不对。</translation>
    </message>
    <message>
        <source>“%1” is not a name. Use English letters, digits and _, and start with a letter.</source>
        <translation>“%1”不能作名字。请用英文字母、数字和 _，并以字母开头。</translation>
    </message>
    <message>
        <source>“%1” is too long to fit beside the bits.</source>
        <translation>“%1”太长，在各位旁边放不下。</translation>
    </message>
    <message>
        <source>“%1” already means something in C++ or Python.</source>
        <translation>“%1”在 C++ 或 Python 里已经另有含义。</translation>
    </message>
    <message>
        <source>“%1” is given to two things.</source>
        <translation>“%1”被用了两次。</translation>
    </message>
    <message>
        <source>My Own Names</source>
        <translation>自定义变量名</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>The board’s size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>所有的列</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>方案数</translation>
    </message>
    <message>
        <source>Used columns</source>
        <translation>已占用的列</translation>
    </message>
    <message>
        <source>Diagonals that shift by &lt;&lt;</source>
        <translation>用 &lt;&lt; 移位的对角线</translation>
    </message>
    <message>
        <source>Diagonals that shift by &gt;&gt;</source>
        <translation>用 &gt;&gt; 移位的对角线</translation>
    </message>
    <message>
        <source>Free squares</source>
        <translation>可放位置</translation>
    </message>
    <message>
        <source>The chosen square</source>
        <translation>选中的位置</translation>
    </message>
    <message>
        <source>The row’s number</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Blocked squares</source>
        <translation>障碍格</translation>
    </message>
    <message>
        <source>Type the names of your handout. An empty box keeps its grey name.</source>
        <translation>填入你讲义里的名字。留空的框沿用灰色的名字。</translation>
    </message>
    <message>
        <source>The quiz is over</source>
        <translation>测验结束</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Press Next for a question from here.</source>
        <translation>按“继续”，从这里出下一题。</translation>
    </message>
    <message>
        <source>End quiz</source>
        <translation>结束测验</translation>
    </message>
    <message>
        <source>&amp;Quiz: Predict, Then Reveal</source>
        <translation>测验：先猜后看(&amp;Q)</translation>
    </message>
    <message>
        <source>Why Bits?</source>
        <translation>为什么用位运算？</translation>
    </message>
    <message>
        <source>Four ways to count this %1×%1 board</source>
        <translation>用四种方法计算这个 %1×%1 棋盘</translation>
    </message>
    <message>
        <source>Timed now, on this computer, each on one thread so that it is fair. A quick count is repeated, and its best time is shown. A shorter bar is faster.</source>
        <translation>在这台电脑上现场计时，为了公平都只用一个线程。很快的方法会重复多次，取最好成绩。条越短越快。</translation>
    </message>
    <message>
        <source>Race results</source>
        <translation>比赛结果</translation>
    </message>
    <message>
        <source>&amp;Watch the Search</source>
        <translation>观看搜索(&amp;W)</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>&amp;Why Bits? A Race…</source>
        <translation>为什么用位运算？比一比(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Listing</source>
        <translation>代码写法(&amp;L)</translation>
    </message>
    <message>
        <source>Contest &amp;Style</source>
        <translation>竞赛写法(&amp;S)</translation>
    </message>
    <message>
        <source>My Own &amp;Names…</source>
        <translation>自定义变量名(&amp;N)…</translation>
    </message>
    <message>
        <source>Copy as a &amp;Whole Program</source>
        <translation>复制完整程序(&amp;W)</translation>
    </message>
    <message>
        <source>Copies Read Standard &amp;Input, Not a File</source>
        <translation>复制的程序用标准输入，不读文件(&amp;I)</translation>
    </message>
    <message>
        <source>Counts of the open boards</source>
        <translation>空棋盘的方案数</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>The &amp;Right Program</source>
        <translation>正确的程序(&amp;R)</translation>
    </message>
    <message>
        <source>Start blank</source>
        <translation>从空白开始</translation>
    </message>
    <message>
        <source>No &amp;Shifts</source>
        <translation>不移位(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;No {rd}</source>
        <translation>去掉 {rd}(&amp;N)</translation>
    </message>
    <message>
        <source>No &amp;Brackets</source>
        <translation>去掉括号(&amp;B)</translation>
    </message>
    <message>
        <source>Sw&amp;apped Shifts</source>
        <translation>交换移位方向(&amp;A)</translation>
    </message>
    <message>
        <source>Both Shifts the Same &amp;Way</source>
        <translation>两个移位方向相同(&amp;W)</translation>
    </message>
    <message>
        <source>{all} With&amp;out Brackets</source>
        <translation>{all} 少了括号(&amp;O)</translation>
    </message>
    <message>
        <source>! in &amp;Place of ~</source>
        <translation>把 ~ 写成 !(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;&amp;&amp;&amp; in P&amp;lace of &amp;&amp;</source>
        <translation>把 &amp;&amp; 写成 &amp;&amp;&amp;&amp;(&amp;L)</translation>
    </message>
    <message>
        <source>No &amp;Trim to {all}</source>
        <translation>没有和 {all} 按位与(&amp;T)</translation>
    </message>
    <message>
        <source>No &amp;Crossing Off</source>
        <translation>没有去掉已选位置(&amp;C)</translation>
    </message>
    <message>
        <source>Blocks &amp;Ignored</source>
        <translation>没有考虑障碍格(&amp;I)</translation>
    </message>
    <message>
        <source>Show the mistake</source>
        <translation>查看出错处</translation>
    </message>
    <message>
        <source>Run on my board</source>
        <translation>在我的棋盘上运行</translation>
    </message>
    <message>
        <source>W&amp;rite the Search</source>
        <translation>编写搜索(&amp;R)</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>编写</translation>
    </message>
    <message>
        <source>&amp;Break It</source>
        <translation>故意写错(&amp;B)</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>载入</translation>
    </message>
    <message>
        <source>A Common &amp;Mistake</source>
        <translation>常见错误(&amp;M)</translation>
    </message>
    <message>
        <source>What I Had &amp;Typed</source>
        <translation>我之前写的程序(&amp;T)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>As a Whole &amp;C++ Program</source>
        <translation>完整的 C++ 程序(&amp;C)</translation>
    </message>
    <message>
        <source>As a Whole &amp;Python Program</source>
        <translation>完整的 Python 程序(&amp;P)</translation>
    </message>
    <message>
        <source>Si&amp;ze, up to %1</source>
        <translation>大小(&amp;Z)，最大 %1</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>The chart as %1</source>
        <translation>图表（%1）</translation>
    </message>
    <message>
        <source>The largest size is %1, since every board is counted exactly.</source>
        <translation>每个棋盘都要精确计数，所以大小最大为 %1。</translation>
    </message>
    <message>
        <source>%1×%1, with %2 random boards for each point (seed %3)</source>
        <translation>%1×%1，每个点取 %2 个随机棋盘（种子 %3）</translation>
    </message>
    <message>
        <source>Time left: %1.</source>
        <translation>剩余时间：%1。</translation>
    </message>
    <message>
        <source>The queens show solution %1.</source>
        <translation>图中的皇后是第 %1 个解。</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>全部解</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>上一次改动</translation>
    </message>
    <message>
        <source>Through a square</source>
        <translation>经过某一格</translation>
    </message>
    <message>
        <source>Watch it being found</source>
        <translation>观看找到它的过程</translation>
    </message>
    <message>
        <source>Clearing one square is not enough to bring a solution back.</source>
        <translation>只清除一个格子还不够，棋盘仍然无解。</translation>
    </message>
    <message>
        <source>Clear the square with the green plus to get a solution.</source>
        <translation>清除带绿色加号的格子就有解了。</translation>
    </message>
    <message>
        <source>Clear any one of the %1 squares with a green plus to get a solution.</source>
        <translation>在 %1 个带绿色加号的格子中任意清除一个就有解了。</translation>
    </message>
    <message>
        <source>No sample has reached a solution yet.</source>
        <translation>还没有样本到达一个解。</translation>
    </message>
    <message>
        <source>The last edit changed the count by %1.</source>
        <translation>上一次改动使解数变化了 %1。</translation>
    </message>
    <message>
        <source>Solutions with a queen on %1: %2.</source>
        <translation>在%1放皇后的解：%2。</translation>
    </message>
    <message>
        <source>This map is an estimate from random samples.</source>
        <translation>这张图是随机抽样得到的估计。</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>未知：%1。</translation>
    </message>
    <message>
        <source>No sample has put a queen here yet. That does not mean that none can.</source>
        <translation>还没有样本在这里放过皇后，但这不表示这里不能放。</translation>
    </message>
    <message>
        <source>About %1 of the solutions have a queen on %2.</source>
        <translation>大约 %1 的解在%2放了皇后。</translation>
    </message>
    <message>
        <source>Each square shows the solutions it gained or lost.</source>
        <translation>每个格子显示它增加或减少了多少个解。</translation>
    </message>
    <message>
        <source>Each square shows how many of these solutions put a queen there.</source>
        <translation>每个格子显示这些解中有多少个在这里放了皇后。</translation>
    </message>
    <message>
        <source>No square stands out among those in use.</source>
        <translation>用到的格子之间没有差别。</translation>
    </message>
    <message>
        <source>Looking for a solution…</source>
        <translation>正在寻找一个解…</translation>
    </message>
    <message>
        <source>Exact map: %1</source>
        <translation>精确的热力图：%1</translation>
    </message>
    <message>
        <source>Out of date: updating…</source>
        <translation>已过时，正在更新…</translation>
    </message>
    <message>
        <source>It sharpens while you look. Time for the exact map: %1.</source>
        <translation>它会越来越准。精确的热力图需要：%1。</translation>
    </message>
    <message>
        <source>Make the exact map</source>
        <translation>计算精确的热力图</translation>
    </message>
    <message>
        <source>Block or pin a square to see what that changes.</source>
        <translation>设置一个障碍或固定一个皇后，看看有什么变化。</translation>
    </message>
    <message>
        <source>Click an open square to see the solutions with a queen on it.</source>
        <translation>点击一个空格子，查看在那里放皇后的解。</translation>
    </message>
    <message>
        <source>The queens show one solution.</source>
        <translation>图中的皇后是其中一个解。</translation>
    </message>
    <message>
        <source>Point at a square to read it.</source>
        <translation>把鼠标移到格子上查看详情。</translation>
    </message>
    <message>
        <source>A click picks a square, and leaves the board as it is.</source>
        <translation>点击只是选中格子，不会改动棋盘。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>in no solution</source>
        <translation>不在任何解中</translation>
    </message>
    <message>
        <source>in every solution</source>
        <translation>在每个解中</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>gained most</source>
        <translation>增加最多</translation>
    </message>
    <message>
        <source>most used</source>
        <translation>用得最多</translation>
    </message>
    <message>
        <source>lost most</source>
        <translation>减少最多</translation>
    </message>
    <message>
        <source>least used</source>
        <translation>用得最少</translation>
    </message>
    <message>
        <source>your square</source>
        <translation>所选的格子</translation>
    </message>
    <message>
        <source>blocked, but not to blame</source>
        <translation>是障碍，但不是原因</translation>
    </message>
    <message>
        <source>to blame</source>
        <translation>原因所在</translation>
    </message>
    <message>
        <source>the columns left</source>
        <translation>剩下的列</translation>
    </message>
    <message>
        <source>room for one queen</source>
        <translation>只能放一个皇后</translation>
    </message>
    <message>
        <source>clear it to get a solution</source>
        <translation>清除它就有解</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>of the solutions</source>
        <translation>占全部解的比例</translation>
    </message>
    <message>
        <source>Export an &amp;Estimate</source>
        <translation>导出估计值(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Start Anyway</source>
        <translation>仍然开始(&amp;S)</translation>
    </message>
    <message>
        <source>On this computer that would take %1.</source>
        <translation>在这台电脑上需要：%1。</translation>
    </message>
    <message>
        <source>The last change, square by square</source>
        <translation>上一次改动对每一格的影响</translation>
    </message>
    <message>
        <source>The heat map through the chosen square</source>
        <translation>经过所选格子的热力图</translation>
    </message>
    <message>
        <source>The heat map, as numbers</source>
        <translation>热力图的数值</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>内容(&amp;W)</translation>
    </message>
    <message>
        <source>At &amp;most</source>
        <translation>最多(&amp;M)</translation>
    </message>
    <message>
        <source>The number of solutions</source>
        <translation>解数</translation>
    </message>
    <message>
        <source>An estimate of that number</source>
        <translation>解数的估计值</translation>
    </message>
    <message>
        <source>Why there is none, as a board file</source>
        <translation>无解的原因（棋盘文件）</translation>
    </message>
    <message>
        <source>An estimate of that map</source>
        <translation>热力图的估计值</translation>
    </message>
    <message>
        <source>The solutions through the chosen square</source>
        <translation>经过所选格子的解</translation>
    </message>
    <message>
        <source>The solutions</source>
        <translation>各个解</translation>
    </message>
    <message>
        <source>One solution of each group by symmetry</source>
        <translation>每个对称类取一个解</translation>
    </message>
    <message>
        <source>Why there is no solution</source>
        <translation>无解的原因</translation>
    </message>
    <message>
        <source>Ctrl and click</source>
        <translation>Ctrl 加点击</translation>
    </message>
    <message>
        <source>In Explore: the solutions through that square</source>
        <translation>在“探索”中：经过该格的解</translation>
    </message>
    <message>
        <source>%1, one of %2 marked squares</source>
        <translation>%1等 %2 个带标记的格子</translation>
    </message>
    <message>
        <source>Each square shows what share of the solutions put a queen there.</source>
        <translation>每个格子显示有多大比例的解在这里放了皇后。</translation>
    </message>
    <message>
        <source>Gained most (%2): %1.</source>
        <translation>增加最多（%2）：%1。</translation>
    </message>
    <message>
        <source>Most used (%2): %1.</source>
        <translation>用得最多（%2）：%1。</translation>
    </message>
    <message>
        <source>Lost most (%2): %1.</source>
        <translation>减少最多（%2）：%1。</translation>
    </message>
    <message>
        <source>Least used (%2): %1.</source>
        <translation>用得最少（%2）：%1。</translation>
    </message>
    <message>
        <source>Solutions lost with a queen on %1: %2.</source>
        <translation>在%1放皇后的解减少了 %2 个。</translation>
    </message>
    <message>
        <source>Solutions gained with a queen on %1: %2.</source>
        <translation>在%1放皇后的解增加了 %2 个。</translation>
    </message>
    <message>
        <source>queen on row %1, column %2</source>
        <translation>第 %1 行第 %2 列放皇后</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>共 %2 题，一次答对 %1 题。</translation>
    </message>
    <message>
        <source>No scene was added.</source>
        <translation>没有添加场景。</translation>
    </message>
    <message>
        <source>A scene records the search, which is not on show. Go to Watch, and set it up there.</source>
        <translation>场景记录的是搜索过程，而现在没有显示搜索。请到“观看”里摆好后再添加。</translation>
    </message>
    <message>
        <source>A scene shows up to %1 characters. Share a longer text among several.</source>
        <translation>一个场景最多显示 %1 个字符。更长的文字请分到几个场景里。</translation>
    </message>
    <message>
        <source>This text is too long to edit here. It is kept as it is, and begins:</source>
        <translation>这段文字太长，无法在这里编辑。它会原样保留，开头是：</translation>
    </message>
    <message>
        <source>The settings cannot be written, so your program and your ticks will be gone when you quit.</source>
        <translation>无法写入设置，退出后你的程序和完成标记都会丢失。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未写完</translation>
    </message>
    <message>
        <source>What I Had Typed &amp;Earlier</source>
        <translation>更早输入的内容(&amp;E)</translation>
    </message>
    <message>
        <source>Files in “%1” that hold something else and would be replaced: %2, such as “%3”.</source>
        <translation>“%1”中有 %2 个内容不同的文件将被替换，例如“%3”。</translation>
    </message>
    <message>
        <source>This cannot be written as a .%1 file. End the name in .%2.</source>
        <translation>无法写成 .%1 文件。请让文件名以 .%2 结尾。</translation>
    </message>
    <message>
        <source>Your program had to be stopped on board %1, so it has no count.</source>
        <translation>你的程序在棋盘 %1 上被迫中止，因此没有计数。</translation>
    </message>
    <message>
        <source>The number of solutions, %1</source>
        <translation>解的个数（%1）</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>There is nothing of yours to save on this board. What you type is kept by itself.</source>
        <translation>这个棋盘上没有需要你保存的内容。你输入的代码会自动保留。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Sizes up to %1 would work.</source>
        <translation>不超过 %1 的大小可以导出。</translation>
    </message>
    <message>
        <source>The rows are red, and the columns blue.</source>
        <translation>这些行标为红色，这些列标为蓝色。</translation>
    </message>
    <message>
        <source>The lines are drawn in red.</source>
        <translation>这些线画成了红色。</translation>
    </message>
    <message>
        <source>The open squares off them are grey.</source>
        <translation>线外的可放位置标为灰色。</translation>
    </message>
    <message>
        <source>Make a Wor&amp;ksheet…</source>
        <translation>生成练习卷(&amp;K)…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>That is what | gives. &amp; needs a 1 in both.</source>
        <translation>这是 | 的结果。&amp; 要求两边都是 1。</translation>
    </message>
    <message>
        <source>That is what &amp; gives. For |, a 1 in either will do.</source>
        <translation>这是 &amp; 的结果。| 只要有一边是 1 就行。</translation>
    </message>
    <message>
        <source>That is what | gives. With ^, two 1s make a 0.</source>
        <translation>这是 | 的结果。用 ^ 时，两个 1 得 0。</translation>
    </message>
    <message>
        <source>Bit trick</source>
        <translation>位运算技巧</translation>
    </message>
    <message>
        <source>GIF (step by step)</source>
        <translation>GIF（逐步演示）</translation>
    </message>
    <message>
        <source>It ends before the trick does.</source>
        <translation>动画会在技巧算完之前结束。</translation>
    </message>
    <message>
        <source>My own trick</source>
        <translation>我自己的技巧</translation>
    </message>
    <message>
        <source>&amp;Bit Tricks</source>
        <translation>位运算技巧(&amp;B)</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Bits of a variable</source>
        <translation>变量的位数</translation>
    </message>
    <message>
        <source>Signed or unsigned</source>
        <translation>有无符号</translation>
    </message>
    <message>
        <source>unsigned</source>
        <translation>无符号</translation>
    </message>
    <message>
        <source>signed</source>
        <translation>有符号</translation>
    </message>
    <message>
        <source>The trick’s result</source>
        <translation>技巧的结果</translation>
    </message>
    <message>
        <source>This lesson has nothing to trace: no board up to %1×%1, and no trick of up to 16 bits and 12 steps.</source>
        <translation>这一课没有可以手算的内容：既没有 %1×%1 以内的棋盘，也没有 16 位、12 步以内的技巧。</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Each scene is a slide, and an answer is on the slide after its question.</source>
        <translation>每个场景是一张幻灯片，答案在问题的下一张。</translation>
    </message>
    <message>
        <source>Make &amp;Slides…</source>
        <translation>制作幻灯片(&amp;S)…</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>The trick on show</source>
        <translation>当前的技巧</translation>
    </message>
    <message>
        <source>The count so far</source>
        <translation>目前的解数</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>运算符</translation>
    </message>
    <message>
        <source>Type C++ here</source>
        <translation>在这里输入 C++</translation>
    </message>
    <message>
        <source>Type a number: 108, 0x6C or 0b1101100.</source>
        <translation>输入一个数：108、0x6C 或 0b1101100。</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Type your answer in the box above.</source>
        <translation>在上面的框里输入你的答案。</translation>
    </message>
    <message>
        <source>Operators allowed: %1.</source>
        <translation>最多可用 %1 个运算符。</translation>
    </message>
    <message>
        <source>Type a trick in the box above.</source>
        <translation>在上面的框里输入一个技巧。</translation>
    </message>
    <message>
        <source>Try `x &amp; -x`, or a loop. A name that you read before you set it is an input.</source>
        <translation>试试 `x &amp; -x`，或者一个循环。没有赋值就读取的名字是输入。</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Bit Rows</source>
        <translation>二进制位</translation>
    </message>
    <message>
        <source>Export P&amp;icture or GIF…</source>
        <translation>导出图片或 GIF(&amp;I)…</translation>
    </message>
    <message>
        <source>A negative one needs a signed type.</source>
        <translation>负数需要有符号类型。</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Programs cannot be confined on this computer. They would run with your own rights, and could read, change or delete your files.</source>
        <translation>这台电脑无法隔离程序。它们将以你的权限运行，可以读取、修改或删除你的文件。</translation>
    </message>
    <message>
        <source>&amp;Run Them Anyway</source>
        <translation>仍然运行(&amp;R)</translation>
    </message>
    <message>
        <source>Check &amp;as “%1”</source>
        <translation>按“%1”检查(&amp;A)</translation>
    </message>
    <message>
        <source>The program reads sizes until a 0, and prints the number of solutions of each.</source>
        <translation>程序读入若干个 n，直到读到 0，并输出各自的解数。</translation>
    </message>
    <message>
        <source>The program reads boards until a 0, each as n and n rows in which * is blocked. It prints the number of solutions of each.</source>
        <translation>程序读入若干个棋盘，直到读到 0。每个棋盘是 n 和 n 行格子，其中 * 是障碍。它输出各自的解数。</translation>
    </message>
    <message>
        <source>The program reads eight rows, in which * is blocked. It prints the number of solutions.</source>
        <translation>程序读入八行格子，其中 * 是障碍，并输出解数。</translation>
    </message>
    <message>
        <source>The program is a class Solution, whose totalNQueens(n) returns the number of solutions.</source>
        <translation>程序是一个 Solution 类，其 totalNQueens(n) 返回解数。</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>It fails this task, but is right for “%1”, as far as size %2.</source>
        <translation>它没有通过这道题，但按“%1”检查是正确的（试到大小 %2）。</translation>
    </message>
    <message>
        <source>The tests in “%1” are not those of this task. They fit “%2”.</source>
        <translation>“%1”中的测试数据不属于这道题，而是符合“%2”。</translation>
    </message>
    <message>
        <source>A program can neither read nor change your files. If that cannot be ensured, you are asked first.</source>
        <translation>程序既不能读取也不能改动你的文件。如果无法保证这一点，会先征求你的同意。</translation>
    </message>
    <message>
        <source>Check Everyone &amp;as “%1”</source>
        <translation>按“%1”重新检查所有人(&amp;A)</translation>
    </message>
    <message>
        <source>Mark a Class</source>
        <translation>批改全班程序</translation>
    </message>
    <message>
        <source>P&amp;lay It</source>
        <translation>在棋盘上演示(&amp;L)</translation>
    </message>
    <message>
        <source>Mark a &amp;Class…</source>
        <translation>批改全班程序(&amp;C)…</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open Your Program</source>
        <translation>打开你的程序</translation>
    </message>
    <message>
        <source>Mark a class…</source>
        <translation>批改全班…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Following your program on your board…</source>
        <translation>正在你的棋盘上跟踪程序…</translation>
    </message>
    <message>
        <source>Checking your program…</source>
        <translation>正在评测你的程序…</translation>
    </message>
    <message>
        <source>Open or drop your own C, C++ or Python file.</source>
        <translation>打开或拖入你自己的 C、C++ 或 Python 文件。</translation>
    </message>
    <message>
        <source>Press Run: it is checked, and then plays on the board.</source>
        <translation>按“运行”：先评测，再在棋盘上演示。</translation>
    </message>
    <message>
        <source>Nothing runs until you press Run. From then on, saving the file runs it again.</source>
        <translation>按“运行”之前不会运行任何代码。此后每次保存文件都会重新运行。</translation>
    </message>
    <message>
        <source>It cannot be played on the board: %1.</source>
        <translation>无法在棋盘上演示：%1。</translation>
    </message>
    <message>
        <source>Its queens could not be found with confidence, so none are drawn. You can still step through its lines and variables.</source>
        <translation>无法确定它把皇后放在了哪里，所以不画皇后。你仍可以逐行查看代码和变量。</translation>
    </message>
    <message>
        <source>Only its first %1 steps were recorded.</source>
        <translation>只记录了前 %1 步。</translation>
    </message>
    <message>
        <source>Saving the file runs it again.</source>
        <translation>保存文件即会重新运行。</translation>
    </message>
    <message>
        <source>Go to the mistake</source>
        <translation>回到出错处</translation>
    </message>
    <message>
        <source>Run as “%1”</source>
        <translation>按“%1”运行</translation>
    </message>
    <message>
        <source>Back to the verdict</source>
        <translation>返回评测结果</translation>
    </message>
    <message>
        <source>In the boxes</source>
        <translation>填空</translation>
    </message>
    <message>
        <source>My file</source>
        <translation>我的文件</translation>
    </message>
    <message>
        <source>My file: %1</source>
        <translation>我的文件：%1</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行预览</translation>
    </message>
    <message>
        <source>&amp;Copy All Rows</source>
        <translation>复制所有行(&amp;C)</translation>
    </message>
    <message>
        <source>A puzzle’s answer is not shown here.</source>
        <translation>这里不显示谜题的答案。</translation>
    </message>
    <message>
        <source>Only the first %1 solutions were copied. A file holds them all.</source>
        <translation>只复制了前 %1 个解。导出为文件可得到全部。</translation>
    </message>
    <message>
        <source>Lines copied: %1.</source>
        <translation>已复制 %1 行。</translation>
    </message>
    <message>
        <source>The %1 &amp;boards in the list of edits</source>
        <translation>修改记录中的 %1 个棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>As a &amp;grid, for a spreadsheet’s chart</source>
        <translation>排成方阵，便于在电子表格中作图(&amp;G)</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战题</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Your edits</source>
        <translation>修改记录</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>增减</translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>导出记录…</translation>
    </message>
    <message>
        <source>Click one to return to its board.</source>
        <translation>点击一条记录，即可回到当时的棋盘。</translation>
    </message>
    <message>
        <source>Check my queens</source>
        <translation>检查我的皇后</translation>
    </message>
    <message>
        <source>Right so far.</source>
        <translation>到目前为止都对。</translation>
    </message>
    <message>
        <source>%1, one of %2 such blocks</source>
        <translation>%1（这样的障碍共 %2 个）</translation>
    </message>
    <message>
        <source>Adds most if unblocked (%2): %1.</source>
        <translation>取消后解增加最多（%2）的障碍：%1。</translation>
    </message>
    <message>
        <source>Adds most if unblocked, by the samples so far (%2): %1.</source>
        <translation>按目前的抽样，取消后解增加最多（%2）的障碍：%1。</translation>
    </message>
    <message>
        <source>What unblocking it would add is not known yet.</source>
        <translation>还不知道取消这个障碍会增加多少个解。</translation>
    </message>
    <message>
        <source>No sample has shown yet what unblocking it would add.</source>
        <translation>还没有样本表明取消这个障碍会增加多少个解。</translation>
    </message>
    <message>
        <source>Unblocking it would add no solution.</source>
        <translation>取消这个障碍不会增加解。</translation>
    </message>
    <message>
        <source>Unblocking it would add %1.</source>
        <translation>取消这个障碍会增加 %1 个解。</translation>
    </message>
    <message>
        <source>Unblocking it would add %1, by an estimate.</source>
        <translation>据估计，取消这个障碍会增加 %1 个解。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1×%1, %2 blocked</source>
        <translation>%1×%1，%2 个障碍</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步演示</translation>
    </message>
    <message>
        <source>Shown worked out</source>
        <translation>直接显示结果</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>End Here</source>
        <translation>到此为止</translation>
    </message>
    <message>
        <source>No Steps</source>
        <translation>不单步</translation>
    </message>
    <message>
        <source>The student types it</source>
        <translation>由学生输入</translation>
    </message>
    <message>
        <source>Takes the board and the place of the search from the window.</source>
        <translation>改用主窗口当前的棋盘和搜索位置。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>To write</source>
        <translation>填空</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战题</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Tab goes to the next box. Then press Enter.</source>
        <translation>按 Tab 跳到下一个空，填完按 Enter。</translation>
    </message>
    <message>
        <source>Press Step.</source>
        <translation>请按“单步”。</translation>
    </message>
    <message>
        <source>Press Next.</source>
        <translation>请按“继续”。</translation>
    </message>
    <message>
        <source>Click the switches, and see what changes.</source>
        <translation>点击开关，看看有什么变化。</translation>
    </message>
    <message>
        <source>Run my file…</source>
        <translation>运行我的文件…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>大小改为 %1</translation>
    </message>
    <message>
        <source>Change %1 squares</source>
        <translation>修改 %1 格</translation>
    </message>
    <message>
        <source>Unpin row %1, column %2</source>
        <translation>取消固定第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>Unblock row %1, column %2</source>
        <translation>取消第 %1 行第 %2 列的障碍</translation>
    </message>
    <message>
        <source>Block row %1, column %2</source>
        <translation>第 %1 行第 %2 列设为障碍</translation>
    </message>
    <message>
        <source>Pin row %1, column %2</source>
        <translation>固定第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>The bit of {pos} under column %1</source>
        <translation>{pos} 在第 %1 列下方的那一位</translation>
    </message>
    <message>
        <source>pinned queen</source>
        <translation>固定的皇后</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>adds most if unblocked</source>
        <translation>取消后解增加最多</translation>
    </message>
    <message>
        <source>A size from 1 to 64, a range such as 4..8, a board file, a folder, a lesson file or a program.</source>
        <translation>1 到 64 的边长、4..8 这样的范围、棋盘文件、文件夹、课程文件或程序。</translation>
    </message>
    <message>
        <source>A program can read your files, and change those on a USB stick or a network share, but no others. If that cannot be ensured, you are asked first.</source>
        <translation>程序能读取你的文件，也能改动 U 盘或网络共享上的文件，但不能改动其他文件。如果无法保证这一点，会先征求你的同意。</translation>
    </message>
    <message>
        <source>Boards, lessons and programs</source>
        <translation>棋盘、课程和程序</translation>
    </message>
    <message>
        <source>The number of groups by symmetry (classes)</source>
        <translation>对称类的个数（classes）</translation>
    </message>
    <message>
        <source>Queens: %1, then %2</source>
        <translation>皇后从 %1 个到 %2 个</translation>
    </message>
    <message>
        <source>None. Queens: %1</source>
        <translation>无。皇后 %1 个</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Puts this scene in the window. Undo brings your own board back.</source>
        <translation>在主窗口显示这个场景。撤销即可回到你自己的棋盘。</translation>
    </message>
    <message>
        <source>The window shows another board or other rules. Press Show, move the search on, and try again.</source>
        <translation>主窗口显示的是另一个棋盘或另一套规则。请按“显示”，让搜索前进几步，然后再试。</translation>
    </message>
    <message>
        <source>Back to the Course</source>
        <translation>返回内置课程</translation>
    </message>
    <message>
        <source>It prints %1, but the right count is %2.</source>
        <translation>程序输出 %1，正确答案是 %2。</translation>
    </message>
    <message>
        <source>On this %1×%1 board it prints %2. The right count is %3.</source>
        <translation>在这个 %1×%1 的棋盘上，程序输出 %2，正确答案是 %3。</translation>
    </message>
    <message>
        <source>%1 (after “%2”)</source>
        <translation>%1（接在“%2”之后）</translation>
    </message>
    <message>
        <source>the right count</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Programs may run with your own rights, as you allowed.</source>
        <translation>你已允许程序以你本人的权限运行。</translation>
    </message>
    <message>
        <source>Waiting for the drive that holds “%1”…</source>
        <translation>正在等待“%1”所在的驱动器…</translation>
    </message>
    <message>
        <source>&amp;Stop Waiting</source>
        <translation>不再等待(&amp;S)</translation>
    </message>
</context>
</TS>
