#pragma once

#include "classroom/grading.h"
#include "messages/audience.h"

namespace gridwright {

QString verdictTitle(Judgement::Verdict verdict);

/// Why the answer is not correct; empty if it is.
QString describe(const GradedAnswer& answer, Audience audience);

/// Such as "Correct: 3, longer: 0, wrong: 1".
QString summaryOf(const std::vector<GradedAnswer>& answers);

/// A row an answer, under a row of headings. No field can be taken for a formula by a spreadsheet.
QByteArray csvOf(const std::vector<GradedAnswer>& answers, Audience audience);

} // namespace gridwright
