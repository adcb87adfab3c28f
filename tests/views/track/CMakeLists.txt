playbench_tests(track_window WINDOW)
