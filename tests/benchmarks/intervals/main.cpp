#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<int, int>> spans(n);
    for (auto &span : spans) cin >> span.first >> span.second;
    sort(spans.begin(), spans.end());
    int start = spans[0].first, end = spans[0].second;
    for (auto &span : spans) {
        if (span.first > end) {
            cout << "From " << start << " to " << end << "\n";
            start = span.first;
        }
        end = max(end, span.second);
    }
    cout << "From " << start << " to " << end << "\n";
}
