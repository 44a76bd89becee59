#include "cli/output/report.h"

#include "cli/output/progress.h"
#include "core/grid/geometry.h"
#include "core/grid/lattice.h"
#include "io/messages/file_messages.h"

#include <QJsonDocument>

namespace gridwright {

namespace {

bool writeVerdict(const Report& report, bool asJson, const ByteSink& sink)
{
    if (!asJson) {
        QString text;
        for (const QString& line : report.verdict)
            text += printable(line) + u'\n';
        return sink(text.toUtf8());
    }
    const QByteArray object = QJsonDocument(report.json).toJson(QJsonDocument::Compact);
    if (!report.lastJsonMember)
        return sink(QByteArray(object + '\n'));
    return sink(QByteArray(object.chopped(1) + ',')) && report.lastJsonMember(sink) && sink(QByteArray("}\n"));
}

std::optional<FileError> printVerdict(const Report& report, bool asJson)
{
    if (report.verdict.isEmpty() && !asJson)
        return std::nullopt;
    return writeFile("-", [&](const ByteSink& sink) { return writeVerdict(report, asJson, sink); });
}

/// The verdict is printed before the new file replaces the old one. If printing fails, the old file stays as it was.
std::optional<FileError> writeWithVerdict(const Report& report, const Destination& destination,
                                          const ByteSource& result, const std::vector<CompanionFile>& companions)
{
    std::optional<FileError> verdictError;
    const ByteSource resultThenVerdict = [&](const ByteSink& sink) {
        if (const Progress progress("Writing"); !result(sink))
            return false;
        verdictError = printVerdict(report, destination.wantsJson);
        return !verdictError;
    };
    const auto written = writeWithCompanions(destination.path, resultThenVerdict, companions);
    return verdictError || written ? verdictError : written.error();
}

} // namespace

void Report::addSeed(std::uint64_t seed)
{
    const QByteArray member = "\"seed\":" + QByteArray::number(qulonglong{seed});
    lastJsonMember = [member](const ByteSink& sink) { return sink(member); };
}

Option jsonOption()
{
    return {"json", {}, "Print one JSON object in place of the verdict"};
}

void addPlace(QJsonObject& json, Position at, const Tiling& tiling)
{
    const std::optional<Side> side = tiling.lattice() ? tiling.lattice()->sideOfPassage(at) : std::nullopt;
    json["at"] = jsonOf(side ? side->room : at);
    if (const std::optional<Exit> exit = side ? tiling.lattice()->exitOf(*side) : std::nullopt;
        exit && exit->leadsToRoom())
        json["to"] = jsonOf(exit->to);
}

QJsonArray jsonOf(Position at)
{
    return {at.row, at.column};
}

Destination Destination::of(const Invocation& invocation, qsizetype index)
{
    const bool wantsJson = invocation.has("json");
    return {invocation.path(index, wantsJson ? "" : "-"), wantsJson};
}

ExitStatus deliver(const Report& report, const Destination& destination, const ByteSource& result,
                   const std::vector<CompanionFile>& companions)
{
    const bool resultHasStandardOutput = destination.path.isStream();
    std::optional<FileError> error;
    if (resultHasStandardOutput)
        error = result ? writeFile("-", result) : std::nullopt;
    else if (result && !destination.path.isEmpty())
        error = writeWithVerdict(report, destination, result, companions);
    else
        error = printVerdict(report, destination.wantsJson);
    if (error)
        return fail(describe(*error, Audience::CommandLine));

    for (const QString& warning : report.warnings)
        tell(warning);
    if (resultHasStandardOutput) {
        writeVerdict(report, destination.wantsJson, [](QByteArrayView piece) {
            printToStandardError(QString::fromUtf8(piece));
            return true;
        });
    }
    return report.answerIsYes ? ExitStatus::Done : ExitStatus::No;
}

} // namespace gridwright
