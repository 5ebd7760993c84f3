#include "fuzz/fuzz.h"
#include "grade/feedback.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Exam exam = {.row_first = size % 3 == 0};
    exam_add_map(&exam, "map", fuzz_level(), size % 2 ? MOVES_8 : MOVES_4);
    Submission submission = {0};
    submission_mark_text(&submission, &exam, (Span){(const char *)data, size});
    Feedback feedback = feedback_create("answers", &submission, &exam, NULL, NULL);
    if (submission.right < submission.count) {
        Error cause;
        error_set(&cause, "%s", feedback.cause);
        require_message(&cause);
    }
    feedback_free(&feedback);
    submission_free(&submission);
    exam_free(&exam);
    return 0;
}
