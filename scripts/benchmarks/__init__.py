"""The measurements that benchmark.py runs."""
