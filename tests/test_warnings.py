"""A slip that compiles is named, with its line, once a trial has shown that it matters."""

import pytest

from helpers import c_program, judge, needs_java, write, write_assignment

IN_C = """\
int n, small = 0;
scanf("%d", &n);
if (n > 0 && n < 5) small = 1;
if (n == 7) small = 7;
printf("%d\\n", small);"""
IN_JAVA = """\
import java.util.Scanner;
public class Main {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(); in.nextLine();
        String word = in.nextLine();
        if (word.trim().equals("seven")) System.out.println(7);
        else System.out.println(n < 5 ? 1 : 0);
    }
}
"""
ANSWERS = {"2\ntwo\n": "1\n", "3\nthree\n": "1\n", "7\nseven\n": "7\n", "9\nnine\n": "0\n"}


def in_c(cause, right, wrong):
    return pytest.param("a.c", c_program(IN_C), cause, right, wrong, wrong, id=cause)


def in_java(cause, right, wrong, shown, slow=True):
    marks = [needs_java, *[pytest.mark.slow] * slow]
    return pytest.param("Main.java", IN_JAVA, cause, right, wrong, shown, id=cause, marks=marks)


@pytest.mark.parametrize(
    ("name", "source", "cause", "right", "wrong", "shown"),
    [
        in_c("assignment-in-condition", "(n == 7)", "(n = 7)"),
        in_c("chained-comparison", "n > 0 && n < 5", "0 < n < 5"),
        in_c("comparison-as-statement", "small = 1;", "small == 1;"),
        in_c("stray-semicolon", "(n == 7)", "(n == 7);"),
        in_c("scanf-without-address", ", &n)", ", n)"),
        in_java("strings-compared-as-objects", '.equals("seven")', ' == "seven"', "=="),
        in_java("second-scanner", "= in.nextLine", "= new Scanner(System.in).nextLine", "word ="),
        in_java("rest-of-line-is-read", "; in.nextLine();", ";", "word =", slow=False),
    ],
)
def test_a_slip_is_named_at_its_line(tmp_path, name, source, cause, right, wrong, shown):
    cases = [
        {"name": given.split()[1], "input": given, "expected": answer}
        for given, answer in ANSWERS.items()
    ]
    task = write_assignment(tmp_path, *cases)
    slipped = source.replace(right, wrong)
    report = judge(write(tmp_path / "work", {name: slipped}), "--assignment", task, "--no-lines")
    [finding] = [each for each in report["findings"] if each["cause"] == cause]
    [location] = finding["locations"]
    assert shown in slipped.split("\n")[location["line"] - 1]
