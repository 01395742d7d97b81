// Comes after a submission's code. It is C++11, and declares no name outside its namespace.
#include <initializer_list>
#include <new>
#include <type_traits>

namespace judged {

// Any object of the type, for questions that are never run.
template <class T> T& some();
template <class T> using Plain = typename std::decay<T>::type;
template <class T> struct Array;
template <class...> struct Always { typedef void type; };

// Whether a member's type is close enough to the one that is asked for.
template <class Have, class Want, class = void> struct Fits : std::is_same<Have, Want> {};
template <class Have> struct Fits<Have, bool> : std::is_integral<Have> {};
template <class Have> struct Fits<Have, void> : std::true_type {};
template <class Have> struct Fits<Have, double> : std::is_floating_point<Have> {};
template <class Have> struct Fits<Have, char*> : std::is_convertible<Have, const char*> {};
template <class Have> struct Fits<Have, char>
    : std::integral_constant<bool, std::is_integral<Have>::value && sizeof(Have) == 1 &&
                                       !std::is_same<Have, bool>::value> {};
template <class Have> struct Fits<Have, int>
    : std::integral_constant<bool, (std::is_integral<Have>::value || std::is_enum<Have>::value) &&
                                       !std::is_same<Have, bool>::value> {};

// What an element of an array stands for: itself, or what it points to.
template <class T> auto target(T& item, int) -> decltype(*item) { return *item; }
template <class T> T& target(T& item, long) { return item; }
template <class T> auto element(T& items, int i, int) -> decltype(target(items[i], 0)) {
    return target(items[i], 0);
}
template <class T> auto element(T& items, int i, long) -> decltype(target(*items.begin(), 0)) {
    auto at = items.begin();
    while (i--) ++at;
    return target(*at, 0);
}
template <class Have, class Want>
struct Fits<Have, Array<Want>, typename Always<decltype(element(some<Have>(), 0, 0))>::type>
    : Fits<Plain<decltype(element(some<Have>(), 0, 0))>, Want> {};

// A name that is in both bases is ambiguous, whatever its access.
template <class T, class Other, bool = __is_final(T)> struct Both : T, Other {};
template <class T, class Other> struct Both<T, Other, true> {};

#define JUDGED_QUESTION(id, ...)                                               \
    template <class T> auto id(int) -> decltype(__VA_ARGS__);                  \
    template <class T> std::false_type id(long);

}  // namespace judged
