#pragma once

#include "io/classroom/grading.h"
#include "io/messages/audience.h"

namespace gridwright {

QString verdictTitle(Judgement::Verdict verdict);

/// Why the answer is not correct, and how it was read where that is not plain. Empty if there is nothing to say.
QString describe(const GradedAnswer& answer, Audience audience);
/// The same for a reader who is not given the cell beside it: it also names where a longer route goes astray.
QString explain(const GradedAnswer& answer, Audience audience);
/// Such as "Read as a list of cells."
QString describe(Judgement::Form form);

QString describe(const ArchiveError& error);

/// Such as "Correct: 3, longer: 0, wrong: 1".
QString summaryOf(const std::vector<GradedAnswer>& answers);

/// One that no spreadsheet takes for a formula.
QString csvField(QString text);
/// A row an answer, under a row of headings.
QByteArray csvOf(const std::vector<GradedAnswer>& answers, Audience audience);

} // namespace gridwright
