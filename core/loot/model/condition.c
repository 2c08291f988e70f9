#include "loot/model/condition.h"

static bool test_holds(const condition_test *test, int value) {
    for (size_t i = 0; i < test->count; i++)
        if (value >= test->allowed[i].min && value <= test->allowed[i].max) return true;
    return false;
}

bool dk_condition_holds(const condition *when, situation s) {
    if (!when) return true;
    for (size_t i = 0; i < when->count; i++) {
        const condition_clause *clause = &when->clauses[i];
        size_t k = 0;
        while (k < clause->count &&
               test_holds(&clause->tests[k], value_in(s, clause->tests[k].variable)))
            k++;
        if (k == clause->count) return true;
    }
    return false;
}

static verdict test_within(const condition_test *test, range values) {
    verdict best = HOLDS_NOWHERE;
    for (size_t i = 0; i < test->count; i++) {
        const range allowed = test->allowed[i];
        if (allowed.min <= values.min && allowed.max >= values.max) return HOLDS_THROUGHOUT;
        if (allowed.min <= allowed.max && allowed.min <= values.max && allowed.max >= values.min)
            best = MAY_HOLD;
    }
    return best;
}

verdict dk_condition_within(const condition *when, const context_box *box) {
    if (!when) return HOLDS_THROUGHOUT;
    verdict best = HOLDS_NOWHERE;
    for (size_t i = 0; i < when->count; i++) {
        verdict worst = HOLDS_THROUGHOUT;
        for (size_t k = 0; k < when->clauses[i].count; k++) {
            const condition_test *test = &when->clauses[i].tests[k];
            const verdict own = test_within(test, box->of[test->variable]);
            if (own < worst) worst = own;
        }
        if (worst > best) best = worst;
    }
    return best;
}

static fraction at_least_zero(const scaled_number *number, int64_t sum) {
    return (fraction){sum > 0 ? (uint64_t)sum : 0, number->divisor};
}

fraction dk_scaled_value(const scaled_number *number, situation s) {
    int64_t sum = number->base;
    for (size_t i = 0; i < number->count; i++)
        sum += number->terms[i].per * value_in(s, number->terms[i].variable);
    return at_least_zero(number, sum);
}

static fraction extreme(const scaled_number *number, const context_box *box, bool most) {
    int64_t sum = number->base;
    for (size_t i = 0; i < number->count; i++) {
        const scaled_term *term = &number->terms[i];
        const range values = box->of[term->variable];
        sum += term->per * ((term->per > 0) == most ? values.max : values.min);
    }
    return at_least_zero(number, sum);
}

fraction dk_scaled_least(const scaled_number *number, const context_box *box) {
    return extreme(number, box, false);
}

fraction dk_scaled_most(const scaled_number *number, const context_box *box) {
    return extreme(number, box, true);
}
