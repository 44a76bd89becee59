#include "io/classroom/courses/submission_name.h"

#include <QLocale>
#include <QRegularExpression>

namespace gridwright {

namespace {

/// "Ann Lee_4711_assignsubmission_file", as a folder or before a file's own name.
std::optional<SubmissionName> moodleName(const QString& part)
{
    static const QRegularExpression layout(R"(^(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)$)");
    const QRegularExpressionMatch match = layout.match(part);
    if (!match.hasMatch())
        return std::nullopt;
    // A group's name and a hyphen may come before the student's name.
    const QString name = match.captured(1);
    return SubmissionName{.system = CourseSystem::Moodle,
                          .ids = {match.captured(2)},
                          .names = {name, name.section(u'-', 1)},
                          .ownPath = match.captured(3),
                          .prefix =
                              QString(name).replace(u'_', u' ') + u'_' + match.captured(2) + "_assignsubmission_file_"};
}

/// "Week 3_alee_attempt_2026-10-30-10-15-30_out.txt". The word "attempt" is translated.
std::optional<SubmissionName> blackboardName(const QString& part)
{
    static const QRegularExpression layout(R"(^(.+)_\p{L}+_(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt))$)");
    const QRegularExpressionMatch match = layout.match(part);
    if (!match.hasMatch())
        return std::nullopt;
    SubmissionName name{.system = CourseSystem::Blackboard,
                        .ownPath = match.captured(3),
                        .submitted = QDateTime::fromString(match.captured(2), "yyyy-MM-dd-HH-mm-ss"),
                        .isReceipt = match.hasCaptured(4)};
    const QStringList pieces = match.captured(1).split(u'_');
    for (qsizetype first = 1; first < pieces.size(); ++first)
        name.ids << pieces.mid(first).join(u'_');
    return name;
}

/// "1234-5678 - Ann Lee - Oct 30, 2026 1015 AM - out.txt". Some schools add the username before the name.
std::optional<SubmissionName> brightspaceName(const QString& part)
{
    static const QRegularExpression layout(R"(^(\d+-\d+ - (.+?) ?- ([^-]*\d{4}[^-]*?))(?: - (.*))?$)");
    static const QRegularExpression clock(R"( (\d\d?)(\d\d)( [AP]M)?$)");
    const QRegularExpressionMatch match = layout.match(part);
    if (!match.hasMatch())
        return std::nullopt;
    const QStringList pieces = match.captured(2).split(" - ");
    SubmissionName name{.system = CourseSystem::Brightspace,
                        .ids = pieces.mid(0, pieces.size() - 1),
                        .names = pieces,
                        .ownPath = match.captured(4),
                        .prefix = match.captured(1) + " - "};
    const QString time = match.captured(3).replace(clock, R"( \1:\2\3)");
    for (const char* format : {"MMM d, yyyy h:mm AP", "d MMMM, yyyy h:mm AP", "d MMMM yyyy h:mm AP", "d MMMM yyyy H:mm",
                               "d MMM yyyy H:mm"}) {
        if (!name.submitted.isValid())
            name.submitted = QLocale::c().toDateTime(time, format);
    }
    return name;
}

/// "leeann_LATE_40711_98765_out.txt", or "leeann_40711_text.html" for a text that was typed in.
std::optional<SubmissionName> canvasName(const QString& part)
{
    static const QRegularExpression layout(
        R"(^(([^\d_][^_]*?(?:_[^\d_]+?)*?)_((?i:late)_)?(\d+)_)(?:(\d+)_(.+)|(text\.html))$)");
    const QRegularExpressionMatch match = layout.match(part);
    if (!match.hasMatch())
        return std::nullopt;
    return SubmissionName{.system = CourseSystem::Canvas,
                          .ids = {match.captured(4)},
                          .names = {match.captured(2)},
                          .ownPath = match.captured(6) + match.captured(7),
                          .prefix =
                              match.hasCaptured(5) ? QString(match.captured(1) + match.captured(5) + u'_') : QString(),
                          .upload = match.captured(5).toLongLong(),
                          .isLate = match.hasCaptured(3)};
}

} // namespace

std::optional<SubmissionName> submissionNameOf(const QString& path)
{
    const QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < parts.size(); ++index) {
        // Canvas comes last, since its layout is the easiest to have by chance.
        for (const auto read : {moodleName, blackboardName, brightspaceName, canvasName}) {
            if (std::optional<SubmissionName> name = read(parts[index])) {
                name->ownPath = (QStringList{name->ownPath} + parts.mid(index + 1)).join(u'/');
                return name;
            }
        }
    }
    return std::nullopt;
}

QString textInReceipt(const QString& receipt)
{
    static const QRegularExpression field(
        R"(^Submission Field:\n(?!There is no student submission)([\s\S]*?)^Comments:$)",
        QRegularExpression::MultilineOption);
    return field.match(receipt).captured(1).trimmed();
}

QString feedbackNameOf(const Student& student, const SubmissionName& submitted, CourseSystem ofRoster)
{
    static const QRegularExpression unsafe(R"(^[.~ ]|[/\\:*?"<>|\x00-\x1f])");
    QString prefix = submitted.prefix;
    if (prefix.isEmpty() && ofRoster == CourseSystem::Moodle) {
        static const QRegularExpression number(R"(^\d+$)");
        const QString name = QString(student.name.isEmpty() ? student.id : student.name).replace(u'_', u' ');
        prefix = name + u'_' + student.otherIds.filter(number).value(0) + "_assignsubmission_file_";
    }
    if (prefix.isEmpty())
        return student.fileName() + ".pdf";
    return prefix.replace(unsafe, QStringLiteral("-")) + "feedback.pdf";
}

} // namespace gridwright
