import unittest

from stats import median


class MedianTest(unittest.TestCase):
    def test_odd_count(self):
        self.assertEqual(median([9, 1, 4]), 4)

    def test_even_count(self):
        self.assertEqual(median([1, 2, 4, 9]), 3)

    def test_empty_list_is_refused(self):
        with self.assertRaises(ValueError):
            median([])
