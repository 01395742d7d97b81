# `Vocabulary`, in feedback/typos/ability.py, describes the keys.

Python:
  keywords: >-
    False None True and as assert break class continue def del elif else except finally for from
    global if import in is lambda not or pass raise return try while with yield
  names: input int len list map print range set str
  builds: 24
  vain_builds: 12
  syntax_error: SyntaxError|expected
  open_quote: unterminated string
