/* The table reader, on one table as it might be saved. */
#include "base/table.h"
#include "loot/fixtures.h"

static const dk_table_layout layout = {
    (const char *const[]){"name", "min ac|low", "maxac", "note", NULL}, .required = 3,
    .positional = true};

static dk_table read_table(dk_arena *arena, dk_file file, dk_report *report) {
    *report = (dk_report){.arena = arena};
    dk_table table;
    assert_true(dk_table_read(&file, &layout, arena, report, &table) == !report->errors);
    return table;
}

static void check_saved(dk_arena *arena, dk_file file) {
    dk_report report;
    const dk_table table = read_table(arena, file, &report);
    if (table.count != 2) fail_msg("%zu rows in %s", table.count, file.data);
    assert_string_equal(table.rows[0].cells[0], "B\xc3\xa9ret");
    assert_string_equal(table.rows[1].cells[0], "Hat, \"tall\"");
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(dk_table_int(&table, &table.rows[i / 2], 1 + i % 2, 0, 9), i + 1);
}

static void every_way_of_saving_reads_alike(void **state) {
    static const char *const texts[] = {
        "B\xc3\xa9ret\t1\t2\nHat, \"tall\"\t3\t4",
        "2\t\t\t\rname\tminac\tmaxac\rB\xc3\xa9ret\t1\t2\rHat, \"tall\"\t3\t4",
        "\xef\xbb\xbfNAME,Min_AC,MaxAc\r\nB\xc3\xa9ret,1,2\r\n\"Hat, \"\"tall\"\"\",3,4\r\n,,\r\n",
        "sep=;\nB\xe9ret;1.0;2,0\n\n\"Hat, \"\"tall\"\"\";\"3\"; 4 \n",
        "Our hats, by name;;\n\nmaxac;why;name;low\n2;\"a\nb\";B\xc3\xa9ret;1\n4;;Hat, \"tall\";3",
        ("\t\t\n\tid\tname\tminac\tmaxac\n\t7\t B\xc3\xa9ret\xc2\xa0\t1\t2\n\t8\tHat, "
         "\"tall\"\t3\t4\n"),
        "Title\tminac\tmaxac\nB\xc3\xa9ret\t1\t2\nHat, \"tall\"\t3.00E+00\t4\n\n\n",
    };
    for (size_t i = 0; i < DK_COUNT(texts); i++) check_saved(*state, test_file("t.txt", texts[i]));

    static const char latin[] = "B\xe9ret\t1\t2\r\nHat, \"tall\"\t3\t4\r\n";
    char wide[2 * sizeof latin] = "\xff\xfe";
    for (size_t i = 0; latin[i]; i++) wide[2 + 2 * i] = latin[i];
    check_saved(*state, (dk_file){"t.txt", "t.txt", wide, sizeof wide});
}

static void lines_count_breaks_inside_cells(void **state) {
    dk_report report;
    const dk_table table =
        read_table(*state, test_file("t", "\"a\r\nb\",1,2\r\n\r\n\"c,3,4"), &report);
    assert_int_equal(table.rows[1].line, 4);
    assert_string_equal(table.rows[1].cells[0], "\"c");
}

static void guesses_are_never_silent(void **state) {
    dk_report report;
    read_table(*state, test_file("t", "name\tweight\tmaxac\nHat\t1\t2"), &report);
    assert_problem(&report, false, 1, "column 2 is read as that");
    read_table(*state, test_file("t", "Beret\nHat\t1\t2"), &report);
    assert_problem(&report, false, 1, "skipped as a title");
    read_table(*state, test_file("t", "maxac\tname\nHat\t1"), &report);
    assert_problem(&report, true, 1, "no column is titled \"min ac\"");
    read_table(*state, (dk_file){"t", "t", "PK\3\4abcdefgh\0ijklmnop", 21}, &report);
    assert_problem(&report, true, 1, "not a text file");
    const dk_table table = read_table(*state, test_file("t", "Hat;1,000;1.000"), &report);
    dk_table_int(&table, table.rows, 1, 0, 9999);
    dk_table_int(&table, table.rows, 2, 0, 9999);
    assert_problem(&report, true, 1, "got \"1,000\"");
    assert_problem(&report, true, 1, "got \"1.000\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_way_of_saving_reads_alike),
        ARENA_TEST(lines_count_breaks_inside_cells),
        ARENA_TEST(guesses_are_never_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
