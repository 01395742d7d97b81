# `Vocabulary`, in feedback/typos/ability.py, describes the keys.

Java:
  keywords: >-
    abstract boolean break byte case catch char class continue default do double else enum extends
    false final finally float for if implements import instanceof int interface long new null
    package private protected public return short static super switch this throw throws true try
    void while
  names: >-
    Boolean Character Comparable Double Exception Float Integer Long MAX_VALUE MIN_VALUE Math Object
    Override RuntimeException String StringBuilder System abs add append asList charAt close
    compareTo contains containsKey equals equalsIgnoreCase err format get getOrDefault hasNext
    hasNextInt hasNextLine in indexOf io isEmpty java keySet length math max min next nextDouble
    nextFloat nextInt nextLine nextLong out parseDouble parseInt parseLong pow print printf println
    put readLine remove round set size sort split sqrt substring toCharArray toLowerCase toString
    toUpperCase trim util valueOf
  homes:
    java.io: >-
      BufferedReader BufferedWriter File FileNotFoundException FileReader FileWriter IOException
      InputStreamReader OutputStreamWriter PrintWriter StreamTokenizer
    java.math: BigDecimal BigInteger RoundingMode
    java.text: DecimalFormat
    java.util: >-
      ArrayDeque ArrayList Arrays Collections Comparator Deque HashMap HashSet
      InputMismatchException Iterator LinkedHashMap LinkedList List Locale Map Objects Optional
      PriorityQueue Queue Random Scanner Set Stack StringTokenizer TreeMap TreeSet
    java.util.stream: Collectors IntStream
  builds: 8
  vain_builds: 4
  syntax_error: expected|illegal|not a statement|without|end of file|invalid method|not allowed|orphan
  open_quote: unclosed (string|character)
  unknown_name: ['symbol: +\w+ (\w+)', 'package ([\w.]+) does not exist']
