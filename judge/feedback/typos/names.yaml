# The words that a misspelling is compared with. code.py describes the keys.
# `homes` lists the names that need a namespace or an import, under that namespace or package.

C:
  keywords: >-
    break case char const continue default do double else enum extern float for goto if inline int
    long return short signed sizeof static struct switch typedef union unsigned void while
  names: >-
    EOF EXIT_FAILURE EXIT_SUCCESS FILE INT_MAX INT_MIN NULL RAND_MAX abs acos asin assert atan atof
    atoi atol bool calloc ceil ceilf clock cos exit exp fabs fabsf false fclose feof fflush fgetc
    fgets floor floorf fmax fmin fmod fopen fprintf fputc fputs fread free fscanf fwrite getc
    getchar getline gets isalnum isalpha isdigit islower ispunct isspace isupper labs log main
    malloc memcmp memcpy memmove memset pow powf printf putc putchar puts qsort rand realloc round
    roundf scanf sin size_t snprintf sprintf sqrt sqrtf sqrtl srand sscanf stderr stdin stdout
    strcat strchr strcmp strcpy strdup strlen strncat strncmp strncpy strrchr strstr strtod strtok
    strtol system tan time tolower toupper true

C++:
  keywords: >-
    and auto bool break case catch char class const constexpr continue default delete do double
    else enum explicit extern false float for friend goto if inline int long namespace new not
    nullptr operator or override private protected public return short signed sizeof static
    static_cast struct switch template this throw true try typedef typename union unsigned using
    virtual void while
  names: >-
    append at back begin c_str clear count emplace_back empty end erase find first front ignore
    insert left length npos pop pop_back pop_front push push_back push_front rbegin rend resize
    right second size std substr top
  homes:
    std: >-
      accumulate array boolalpha cerr cin cout deque endl fixed flush getline greater ifstream
      invalid_argument ios istream istringstream list make_pair make_shared make_unique map max
      max_element min min_element ofstream ostream ostringstream out_of_range pair priority_queue
      queue reverse runtime_error set setfill setprecision setw shared_ptr sort stable_sort stack
      stod stof stoi stol stoll string stringstream swap to_string tuple unique_ptr unordered_map
      unordered_set vector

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

Python:
  keywords: >-
    False None True and as assert break class continue def del elif else except finally for from
    global if import in is lambda not or pass raise return try while with yield
  names: input int len list map print range set str
