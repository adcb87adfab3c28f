# A program of its own, because Qt connects to a sound server only once.
playbench_tests(track_sound WINDOW)
set_tests_properties(track_sound/null_sink_test PROPERTIES RUN_SERIAL ON)
