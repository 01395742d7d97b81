# `Vocabulary`, in feedback/typos/ability.py, describes the keys.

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
    strtol system tan time tolower toupper true define endif ifdef ifndef include pragma
  builds: 24
  vain_builds: 12
  syntax_error: &syntax >-
    expected|stray|missing|without|extraneous|two or more data types|range-based|bit-field
  open_quote: &quote missing terminating
  unknown_name: &unknown
    - "'(\\w+)' (?:was not declared|undeclared|does not name|has not been declared)"
    - "'(\\w+)' (?:is not a member of|is not a namespace-name|in namespace '\\w+' does not name)"
    - "(?:(?:member|type|template) named|type name|undeclared identifier) '(\\w+)'"
    - "(?:declaration of function|out-of-line definition of|type-specifier before) '(\\w+)'"
    - "no declaration matches '[^(]*::(\\w+)\\("
    - "invalid preprocessing directive #(\\w+)"
  # An unknown function would stop the linker anyway, and a missing '}' puts main in a function.
  mere_warning: &warning '\[-Werror(?!=main\]|.*implicit-function-declaration)'

C++:
  keywords: >-
    and auto bool break case catch char class const constexpr continue default delete do double
    else enum explicit extern false float for friend goto if inline int long namespace new not
    nullptr operator or override private protected public return short signed sizeof static
    static_cast struct switch template this throw true try typedef typename union unsigned using
    virtual void while
  also_names_of: C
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
  builds: 8
  vain_builds: 3
  syntax_error: *syntax
  open_quote: *quote
  unknown_name: *unknown
  mere_warning: *warning
