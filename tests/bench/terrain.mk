$(BUILD)/tests/bench/terrain_speed: private EXTRA_LIBS = -ltcod
