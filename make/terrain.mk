# GCC notes that wide vectors are passed differently with and without AVX, and no pragma silences
# it. The terrain's vectors never cross a real call: see core/terrain/vector.h.
$(BUILD)/obj/core/terrain/%.o $(BUILD)/obj/tests/%.o: WARNINGS += -Wno-psabi
