"""The few words that matter around a claim, in the languages in which most material is written.

Claims are found without them. They tell a hedge from a certainty, and decide whether loose prose
is firm enough to be accused.
"""

import re


def _any_of(words: str, parts: str = "") -> re.Pattern[str]:
    """Whole words, and parts of words or of scripts without spaces. `_` stands for a space."""
    whole = "|".join(words.split())
    pattern = "|".join([rf"(?<![a-zà-ÿа-я])(?:{whole})(?![a-zà-ÿа-я])", *parts.split()])
    return re.compile(pattern.replace("_", r"\s+"), re.I)


OUTPUT = _any_of(
    r"""outputs? outputted prints? printed logs? logged results? shows? displays? see answer
    order sa[ií]da salida sortie ausgabe uscita risultato resultados? r[ée]sultat ergebnis
    wynik [çc][ıi]kt[ıi]\w* ordem orden ordre reihenfolge ordine imprime\w* exibe muestra
    affiche\w* stampa resposta respuesta r[ée]ponse hasil\w* keluaran kết_quả""",
    """输出 輸出 打印 结果 結果 顺序 順序 答案 印出 出力 表示 출력 결과 순서 вывод вывед
    вивед результат порядок ответ خروجی""",
)
ANSWER = _any_of(
    """answer solution correct resposta respuesta r[ée]ponse antwort risposta cevap jawaban
    antwoord odpowied[źz] odgovor đáp_án""",
    "答案 答え 正解 解答 정답 답 ответ відповідь คำตอบ الجواب الإجابة",
)
# The order that follows is one that the reader might expect, or that other code would give.
DOUBT = _any_of(
    r"""not n[ãa]o nicht pas wrong incorrect instead rather_than think thought guess\w*
    assume\w* (?:might|may|would|you|we|to)_(?:\w+_)?(?:expect|want|hope)\w* goal desired
    intended if_(?:we|you)_(?!run|execute|open|try)\w+ without were errad[oa] pens\w+
    esperar\w*""",
    r"""n['’]t 不是 而不 以为 以為 认为 如果 假如 若 期望 希望 想要 要求 改成 改为 错误的
    ではなく 思う 아니 예상 \bне\b ожида если""",
)
ACTUALLY = _any_of(
    r"""actual\w* but however in_fact really instead real correct mas por[ée]m verdade pero
    realidad mais aber tats[äa]chlich""",
    "实际 實際 但 然而 其实 正确 実際 실제 на_самом_деле однако",
)
HEDGE = _any_of(
    r"""var(?:y|ies|iar?|ían?|ier) depend\w* d[ée]pend\w* dipende random\w* al[ée]at\w+ race
    races (?:non-?|in|not_|n[ãa]o[-\s]|no_)determin\w+ unpredict\w+ imprevis\w+
    impredec\w+ arbitrar\w+
    (?:not|no|n[ãa]o|isn.t|never|cannot|can.t|pas|nicht)_(?:\S+_){0,2}(?:g[u]?aran\w+|certain|sure|predict\w*)
    not_always either_order or_vice_versa typical\w* t[ií]pic\w+ usually sometimes likely
    zuf[äa]llig\w*""",
    """不确定 不確定 不一定 不固定 随机 隨機 取决于 有时 可能 不能保证 不保证 无法保证 不定
    場合によ 保証され ランダム 보장되지 보장할 달라질 랜덤 случайн недетерминир зависит
    гарантир""",
)
# Too common to count anywhere but in the claim's own sentence.
POSSIBILITY = _any_of(
    r"may might could possibl[ey] pode\w* puede\w* peut kann può or ou oder", "может 或 かも"
)
SAME = _any_of(
    """same identical unchanged mesm[oa] igual mism[oa] même identique gleiche? dieselbe
    stess[oa]""",
    "一样 一樣 相同 不变 同じ 동일 같습 같다 тот_же такой_же",
)
DIFFERENT = _any_of(r"not but differ\w* diferente n[ãa]o", "n['’]t 不一 不同 但")
# Between two lines, these say that the second comes first.
AFTER = _any_of(
    r"""after(?!_(?:that|this|which|\d|an?\b|about)) follows ap[óo]s depois_d[eoa]
    despu[ée]s_del? apr[èe]s nach dopo""",
    "после(?!_этого) 晚于 之后才",
)
THEN = _any_of(
    """then next followed_by before finally lastly first second third last depois ent[ãa]o
    seguid[oa] luego antes puis ensuite avant dann danach vor poi prima""",
    "затем потом 然后 然後 接着 最后 再 先于 次に 最後 그다음 다음",
)
AND = _any_of("and e y et und и 和")
OR = _any_of("or ou o oder oppure", "или 或 または 또는")
NEVER = _any_of(
    r"""(?:never|not|won.t|doesn.t|isn.t)_(?:be_|gets?_|ever_)?(?:run|print|log|execut|call|reach|fir|show|happen)\w*
    unreachable
    (?:nunca|n[ãa]o|no)_(?:se_|ser[áa]_|é_|vai_)?(?:execut|ejecut|imprim|rod|cham)\w+
    jamais_\w+ nie_\w+""",
    r"""不会(?:被)?(?:执行|打印|输出)了? 不执行 (?:実行|出力)され(?:ない|ません)
    呼ばれ(?:ない|ません) 실행되지_않\w* не_(?:выполнится|выведется|сработает)""",
)
TIME = re.compile(
    r"\d\s*(?:ms|s|secs?|seconds?|milliseconds?|segundos?|secondes?|sekunden?)(?![a-z])|秒|초|сек"
    r"|\b(?:immediately|later|waits?|delay|pause)\b",
    re.I,
)

_BROWSER = _any_of(
    r"browsers? navegador\w* navigateurs? chrom(?:e|ium) firefox safari devtools",
    "浏览器 瀏覽器 ブラウザ 브라우저 браузер",
)
_NODE = _any_of(r"node(?:\.?js)? commonjs")
_MODULE = _any_of("esm mjs (?:es6?|ecmascript)_?modules? esmodules? m[óo]dulos?_es")
_OLD_NODE = re.compile(
    r"(?:node(?:\.?js)?[^\d\n]{0,24}|\bv)(?:[4-9]|1[0-2])(?![\d,]|\s\d)"
    r"|(?:old|earl|previous|antig)\w*\s+(?:\w+\s+){0,2}"
    r"(?:node|vers|v8|engine)|chrome\D{0,12}(?:[56]\d|7[0-3])\b|[旧老低]版本",
    re.I,
)


def named_hosts(text: str) -> frozenset[str]:
    """Among `node`, `node-esm`, `browser` and `old`."""
    cues = {"browser": _BROWSER, "node": _NODE, "node-esm": _MODULE, "old": _OLD_NODE}
    return frozenset(host for host, cue in cues.items() if cue.search(text))
