#include "io/messages/grading_messages.h"

#include "io/classroom/courses/table.h"
#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_text.h"
#include "io/messages/rule_words.h"

namespace gridwright {

namespace {

using Fault = Judgement::Fault;
using Hint = Judgement::Hint;

Position lastCellOf(const Route& route)
{
    Position last;
    route.forEachCell([&last](Position at) { last = at; });
    return last;
}

QString refusedStepText(const Judgement& judgement, const QString& cell, const Counting& counting)
{
    switch (judgement.refusal) {
    case Refusal::ByRule:
        return refusalText(judgement.refusedBy, lastCellOf(judgement.route), judgement.at.value_or(Position()),
                           counting);
    case Refusal::None:
        return JobText::tr("The route jumps to %1, which is no neighbour of the cell before.").arg(cell);
    case Refusal::Wall: return JobText::tr("The route runs into the wall at %1.").arg(cell);
    case Refusal::OffTheGrid: return JobText::tr("The route leaves the grid at %1.").arg(cell);
    case Refusal::Locked: return JobText::tr("The route has no key for the door at %1.").arg(cell);
    case Refusal::Corner: return JobText::tr("The step to %1 cuts a corner.").arg(cell);
    case Refusal::TooNarrow: return JobText::tr("The gap at %1 is too narrow.").arg(cell);
    default: return JobText::tr("The rules allow no step to %1 there.").arg(cell);
    }
}

bool repeatsACell(const Judgement& judgement)
{
    return judgement.refusal == Refusal::None && judgement.at == lastCellOf(judgement.route);
}

QString faultText(const Judgement& judgement, const Counting& counting)
{
    const QString cell = counting.place(judgement.at.value_or(Position{}));
    switch (judgement.fault) {
    case Fault::NotText: return JobText::tr("This is no answer: the file is not text.");
    case Fault::NoAnswer:
        return JobText::tr(
            "This is no answer: it holds no grid, cells, moves or length, and does not say that there is no path.");
    case Fault::Crashed: return JobText::tr("This is no answer, but the error message of a program that crashed.");
    case Fault::OtherSize: return JobText::tr("The grid has another size than the puzzle, from %1 on.").arg(cell);
    case Fault::MarkOnWall: return JobText::tr("The mark at %1 lies on a wall.").arg(cell);
    case Fault::ChangedCell: return JobText::tr("The cell at %1 is not as it should be.").arg(cell);
    case Fault::BrokenRoute: return JobText::tr("The route breaks off at %1.").arg(cell);
    case Fault::AgainstRules:
        return repeatsACell(judgement) ? JobText::tr("The route lists %1 twice in a row.").arg(cell)
                                       : refusedStepText(judgement, cell, counting);
    case Fault::OtherStart: return JobText::tr("The route begins at %1, away from the start.").arg(cell);
    case Fault::MissesItem: return JobText::tr("The route misses the item at %1.").arg(cell);
    case Fault::HasAPath: return JobText::tr("It says that there is no path, but there is one.");
    case Fault::HasNoPath:
        return judgement.at ? JobText::tr("It has a mark at %1, but there is no path.").arg(cell)
                            : JobText::tr("It says that there is a path, but there is none.");
    case Fault::OtherLength:
        return (judgement.hints.contains(Hint::Claim) ? JobText::tr("It gives a length of %1, but its route takes %2.")
                                                      : JobText::tr("It gives %1, but the best route takes %2."))
            .arg(costText(judgement.claimed), costText(judgement.due));
    case Fault::EmptyRoute: return JobText::tr("It gives a length, but its route is empty.");
    case Fault::NoRoute: return JobText::tr("It does not show the route.");
    case Fault::Unreadable:
    case Fault::None: break;
    }
    return judgement.extra > 0
               ? JobText::tr("It takes %1 more than the best route.").arg(costText(counting.distance(judgement.extra)))
               : QString();
}

QString hintText(Hint hint)
{
    switch (hint) {
    case Hint::Swapped: return JobText::tr("Its cells were read as (x, y).");
    case Hint::FromOne: return JobText::tr("Its cells were read as counted from 1.");
    case Hint::Reversed: return JobText::tr("Its cells were read from the end to the start.");
    case Hint::CountsCells: return JobText::tr("That counts the cells, which are one more than the steps.");
    case Hint::Diagonal: return JobText::tr("It would be valid with diagonal moves.");
    case Hint::NotARoute: return JobText::tr("The marks cover an area, as visited cells do, and are no single route.");
    case Hint::FromBottom: return JobText::tr("Its cells were read as (x, y) from the bottom left.");
    case Hint::Claim: break;
    }
    return {};
}

QString doubtText(Judgement::Doubt doubt, Judgement::Verdict otherVerdict)
{
    using enum Judgement::Doubt;
    const QString other = verdictTitle(otherVerdict);
    switch (doubt) {
    case Coordinates: return JobText::tr("With its cells read another way, the verdict would be: %1.").arg(other);
    case RouteSymbol:
        return JobText::tr("With another of its symbols as the route, the verdict would be: %1.").arg(other);
    case SeveralAnswers: return JobText::tr("The text holds a second answer, whose verdict would be: %1.").arg(other);
    case SeveralFiles:
        return JobText::tr("There is a second file for this maze, whose verdict would be: %1.").arg(other);
    case BareNumber: return JobText::tr("If that number is no length, the verdict would be: %1.").arg(other);
    case EndLeftOut:
        return JobText::tr("It lists the start but not the end. If it stops short, the verdict would be: %1.")
            .arg(other);
    case Unmarked:
        return JobText::tr("It is the puzzle without a mark. If that is no answer, the verdict would be: %1.")
            .arg(other);
    case VisitedMarks:
        return JobText::tr("The ends are adjacent, so its marks may be visited cells. Read the other way, the verdict "
                           "would be: %1.")
            .arg(other);
    case ErrorMessage:
        if (otherVerdict == Judgement::Verdict::Wrong)
            return JobText::tr("It also holds an error message or source code, so it may be no answer.");
        return JobText::tr("The message says that there is no path. If that counts, the verdict would be: %1.")
            .arg(other);
    case MayMeanNoPath: return JobText::tr("It may mean that there is no path. Read it, and decide.");
    case UnknownForm: return JobText::tr("It may hold an answer in a form that Gridwright does not know.");
    case UncheckedLength: return JobText::tr("That may be the length of a valid route, which it does not show.");
    case OtherQuestion: return JobText::tr("What it says is true, but it may not be what was asked.");
    case RichText: return JobText::tr("The file is RTF and not plain text, so its spaces may have changed.");
    case WebPage: return JobText::tr("The file is a web page and not plain text, so its spaces may have changed.");
    case Document: return JobText::tr("It may be a document or a picture that holds the answer.");
    case WhichMaze:
        if (otherVerdict == Judgement::Verdict::Correct)
            return JobText::tr(
                "The student's numbers start at 0. Counted from 1, it is right for the maze before this one.");
        return JobText::tr("It is right for this maze, but nothing says that it was meant for it.");
    case WhichStudent:
        return JobText::tr("The file's name only contains this student's name, so it may be another person's.");
    case ChangedAnswer: return JobText::tr("The answer has changed since you gave points for it.");
    case None: break;
    }
    return {};
}

/// Whether the text names the step at which a longer route goes wrong.
enum class WrongStep { LeftOut, Named };

QString sentencesOn(const GradedAnswer& answer, Audience audience, WrongStep wrongStep, const Counting& counting)
{
    if (const auto* error = std::get_if<FileError>(&answer.file.trouble))
        return error->kind == FileError::Kind::TooLarge
                   ? JobText::tr("This is no answer: the file is larger than the limit of %1 MiB.")
                         .arg(error->limit >> 20)
                   : describe(*error, audience);
    if (const auto* issue = std::get_if<FormatIssue>(&answer.file.trouble))
        return describe(*issue, audience);
    if (const auto* error = std::get_if<ArchiveError>(&answer.file.trouble))
        return describe(*error);
    const Judgement& judgement = answer.judgement;
    QStringList sentences{faultText(judgement, counting)};
    if (wrongStep == WrongStep::Named && judgement.verdict == Judgement::Verdict::Longer && judgement.at &&
        !judgement.hints.contains(Hint::NotARoute))
        sentences << JobText::tr("The step to %1 puts the best route out of reach.").arg(counting.place(*judgement.at));
    for (const Hint hint : judgement.hints)
        sentences << hintText(hint);
    sentences << doubtText(judgement.doubt, judgement.otherVerdict);
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace

QString heldTitle()
{
    return JobText::tr("To review");
}

QString verdictTitle(const Judgement& judgement)
{
    return judgement.isHeld() ? heldTitle() : verdictTitle(judgement.verdict);
}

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
    return sentencesOn(answer, audience, WrongStep::LeftOut, {});
}

QString explain(const GradedAnswer& answer, Audience audience, const Counting& counting)
{
    return sentencesOn(answer, audience, WrongStep::Named, counting);
}

QString describe(Judgement::Form form)
{
    return QStringList{{},
                       JobText::tr("Read as a marked grid."),
                       JobText::tr("Read as a list of cells."),
                       JobText::tr("Read as a list of moves."),
                       JobText::tr("Read as a length."),
                       JobText::tr("Read as saying that there is no path.")}
        .at(static_cast<int>(form));
}

QString describe(const ArchiveError& error)
{
    const QString name = error.path.text();
    switch (error.kind) {
    case ArchiveError::Kind::NoModule:
        return JobText::tr("%1: the part of Gridwright that reads zips, or libarchive, is not installed. Unpack the "
                           "zip, and choose its folder.")
            .arg(name);
    case ArchiveError::Kind::NoZip:
        return JobText::tr("%1: this is no zip, or a damaged one. Download it again, or choose a folder.").arg(name);
    case ArchiveError::Kind::Encrypted:
        return JobText::tr("%1: the zip is encrypted. Unpack it with its password, and choose its folder.").arg(name);
    case ArchiveError::Kind::TooManyEntries:
        return JobText::tr(
                   "%1: the zip holds more than the limit of %2 files. Unpack the answers, and choose their folder.")
            .arg(name, QString::number(ArchiveLimits::mostEntries));
    case ArchiveError::Kind::TooLarge:
        return JobText::
            tr("%1: the answers in the zip take more than the limit of %2 MiB. Unpack them, and choose their folder.")
                .arg(name, QString::number(ArchiveLimits::mostBytes >> 20));
    case ArchiveError::Kind::Cancelled: break;
    }
    return JobText::tr("Cancelled.");
}

QString summaryOf(const std::vector<GradedAnswer>& answers)
{
    std::array<int, 3> counts{};
    int held = 0;
    for (const GradedAnswer& answer : answers)
        ++(answer.judgement.isHeld() ? held : counts[static_cast<std::size_t>(answer.judgement.verdict)]);
    const QString sure = JobText::tr("Correct: %1, longer: %2, wrong: %3").arg(counts[0]).arg(counts[1]).arg(counts[2]);
    return held == 0 ? sure : JobText::tr("%1, to review: %2").arg(sure).arg(held);
}

QByteArray csvOf(const std::vector<GradedAnswer>& answers, Audience audience)
{
    QString text = "file,verdict,row,column,extra,reason\n";
    for (const GradedAnswer& answer : answers) {
        const Judgement& judgement = answer.judgement;
        const bool hasCell = judgement.isWrong() && judgement.at;
        const QStringList fields{csvField(answer.file.path.text()),
                                 judgement.isHeld() ? QStringLiteral("review") : verdictName(judgement.verdict),
                                 hasCell ? QString::number(judgement.at->row) : QString(),
                                 hasCell ? QString::number(judgement.at->column) : QString(),
                                 judgement.extra > 0 ? costText(judgement.extra) : QString(),
                                 csvField(describe(answer, audience))};
        text += fields.join(u',') + u'\n';
    }
    return text.toUtf8();
}

} // namespace gridwright
