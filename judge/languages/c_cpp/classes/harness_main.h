// Comes after the contracts, which harness.py lists in JUDGED_CONTRACTS.
// The arguments are a contract's number, the milliseconds for each trial of `works`, and
// perhaps a third that asks for the submission's own main to run first.

#ifndef BEFORE_EACH
#define BEFORE_EACH
#endif

namespace judged {
inline namespace JUDGED_SECRET {

void run_chosen_contract() {
    void (*const listed_contracts[])() = {JUDGED_CONTRACTS};
    BEFORE_EACH
    listed_contracts[chosen_contract]();
    conclude("pass", "");
}

int read_argument(const char* digits) {
    int number = 0;
    for (; *digits; digits++) number = 10 * number + *digits - '0';
    return number;
}

}  // namespace JUDGED_SECRET
}  // namespace judged

int main(int count, char** words) {
    judged::JUDGED_SECRET::chosen_contract = judged::JUDGED_SECRET::read_argument(words[1]);
    judged::JUDGED_SECRET::trial_milliseconds = judged::JUDGED_SECRET::read_argument(words[2]);
    if (count > 3) {
        judged::c_at_exit(judged::JUDGED_SECRET::run_chosen_contract);  // if its main calls exit
#ifdef JUDGED_HAS_MAIN
        judged::call_main(judged_main, words);
#endif
    }
    judged::JUDGED_SECRET::run_chosen_contract();
}
