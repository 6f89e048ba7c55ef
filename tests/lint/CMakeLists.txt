add_test(NAME Layers.IncludeOnlyWhatLiesBelow
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/layers.py)
