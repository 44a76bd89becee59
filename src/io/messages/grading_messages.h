#pragma once

#include "io/classroom/grading.h"
#include "io/messages/audience.h"
#include "io/messages/counting.h"

namespace gridwright {

QString verdictTitle(Judgement::Verdict verdict);
/// The title of an answer that is held for review.
QString heldTitle();
/// Returns one of those two.
QString verdictTitle(const Judgement& judgement);

/// Says why the answer is not correct, and how it was read if that is not obvious. It may be empty.
QString describe(const GradedAnswer& answer, Audience audience);
/// Like describe(), but also names the cell where a longer route goes wrong. Use it where that cell is not shown.
QString explain(const GradedAnswer& answer, Audience audience, const Counting& counting = {});
/// Such as "Read as a list of cells."
QString describe(Judgement::Form form);

QString describe(const ArchiveError& error);

/// Such as "Correct: 3, longer: 0, wrong: 1".
QString summaryOf(const std::vector<GradedAnswer>& answers);

/// Returns a table with a row of headings, and then one row for each answer.
QByteArray csvOf(const std::vector<GradedAnswer>& answers, Audience audience);

} // namespace gridwright
