#include "messages/grading_messages.h"

#include "messages/file_messages.h"
#include "messages/format_messages.h"
#include "messages/job_messages.h"
#include "messages/job_text.h"

namespace gridwright {

namespace {

QString csvField(QString text)
{
    if (const QString bare = text.trimmed(); !bare.isEmpty() && QStringView(u"=+-@").contains(bare.front()))
        text.prepend(u'\'');
    const bool isPlain =
        std::none_of(text.begin(), text.end(), [](QChar each) { return QStringView(u"\",;\t\r\n").contains(each); });
    return isPlain ? text : u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace

QString verdictTitle(Judgement::Verdict verdict)
{
    switch (verdict) {
    case Judgement::Verdict::Correct: return JobText::tr("Correct");
    case Judgement::Verdict::Longer: return JobText::tr("Longer");
    case Judgement::Verdict::Wrong: break;
    }
    return JobText::tr("Wrong");
}

QString describe(const GradedAnswer& answer, Audience audience)
{
    using Fault = Judgement::Fault;
    if (const auto* error = std::get_if<FileError>(&answer.trouble))
        return describe(*error, audience);
    if (const auto* issue = std::get_if<FormatIssue>(&answer.trouble))
        return describe(*issue, audience);
    const Judgement& judgement = answer.judgement;
    const QString cell = cellText(judgement.at.value_or(Position{}));
    switch (judgement.fault) {
    case Fault::OtherSize: return JobText::tr("The grid has another size than the puzzle, from %1 on.").arg(cell);
    case Fault::MarkOnWall: return JobText::tr("The mark at %1 lies on a wall.").arg(cell);
    case Fault::ChangedCell: return JobText::tr("The cell at %1 is not as it should be.").arg(cell);
    case Fault::BrokenRoute: return JobText::tr("The route breaks off at %1.").arg(cell);
    case Fault::AgainstRules: return JobText::tr("The rules allow no step to %1 there.").arg(cell);
    case Fault::MissesItem: return JobText::tr("The route misses the item at %1.").arg(cell);
    case Fault::HasAPath: return JobText::tr("It says that there is no path, but there is one.");
    case Fault::HasNoPath: return JobText::tr("It has a mark at %1, but there is no path.").arg(cell);
    case Fault::Unreadable:
    case Fault::None: break;
    }
    return judgement.extra > 0 ? JobText::tr("It takes %1 more than the best route.").arg(costText(judgement.extra))
                               : QString();
}

QString summaryOf(const std::vector<GradedAnswer>& answers)
{
    std::array<int, 3> counts{};
    for (const GradedAnswer& answer : answers)
        ++counts[static_cast<std::size_t>(answer.judgement.verdict)];
    return JobText::tr("Correct: %1, longer: %2, wrong: %3").arg(counts[0]).arg(counts[1]).arg(counts[2]);
}

QByteArray csvOf(const std::vector<GradedAnswer>& answers, Audience audience)
{
    QString text = "file,verdict,row,column,extra,reason\n";
    for (const GradedAnswer& answer : answers) {
        const Judgement& judgement = answer.judgement;
        const QStringList fields{csvField(answer.path.text()),
                                 verdictName(judgement.verdict),
                                 judgement.at ? QString::number(judgement.at->row) : QString(),
                                 judgement.at ? QString::number(judgement.at->column) : QString(),
                                 judgement.extra > 0 ? costText(judgement.extra) : QString(),
                                 csvField(describe(answer, audience))};
        text += fields.join(u',') + u'\n';
    }
    return text.toUtf8();
}

} // namespace gridwright
