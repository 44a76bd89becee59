#include "io/formats/save/file_names.h"

#include "io/formats/picture_file.h"
#include "io/formats/save/robot_map.h"
#include "io/formats/save/targets.h"
#include "io/formats/save/tiled_saving.h"
#include "io/formats/save/writing.h"

#include <QJsonDocument>

namespace gridwright {

namespace {

/// Qt's MIME database is not asked, because its answers differ from one system to the next.
bool promisesAnotherKind(const QString& extension)
{
    static const QStringList known =
        QStringLiteral(".gif .webp .tif .tiff .avif .heic .ico .pbm .pgm .ppm .pnm .tga .psd .eps .ps "
                       ".stl .obj .3mf .ply .step .stp .dxf .dwg .gltf .glb .fbx .gcode .scad "
                       ".xlsx .xls .ods .docx .doc .odt .pptx .ppt .odp .rtf .html .htm .xml .yaml .yml .tmx .tmj "
                       ".zip .gz .tgz .tar .7z .rar .xz .bz2 .npy .npz .pkl .h5 .parquet .mp4 .avi .mov .webm .mkv")
            .split(u' ');
    return known.contains(extension);
}

FormatIssue unwritableKind(const FilePath& path)
{
    return {FormatIssue::Kind::UnwritableKind, 0, {}, {path.extension()}};
}

QString targetOfExtension(const QString& extension)
{
    for (const Format& format : allFormats()) {
        const auto target = std::ranges::find(format.targets, extension, &Target::extension);
        if (!extension.isEmpty() && target != format.targets.end())
            return target->name;
    }
    return {};
}

/// The extension of such a target, .maz, is also in use for mazes in plain text.
bool isBinaryTarget(const QString& name)
{
    const std::optional<FormatTarget> to = findTarget(name);
    return to && !to->format.isText;
}

/// Whether the board's rows, in that spelling and with nothing around them, are a file of that extension.
bool rowsMakeFileOfKind(const QString& extension, const Board& board, const Spelling& spelling)
{
    if (extension != u".json" || !spelling.rowWriter)
        return spelling.extension == extension;
    // A list may be written as in Python or C.
    std::string row;
    spelling.rowWriter(board, "\n")(row, board.grid.row(0), 0);
    const std::string twoRows = spelling.beforeRows + row + spelling.betweenRows + row + spelling.afterRows;
    return QJsonDocument::fromJson(QByteArray::fromStdString(twoRows)).isArray();
}

} // namespace

std::optional<FormatIssue> whyNoText(const FilePath& path)
{
    if (pictureKindOf(path) || promisesAnotherKind(path.extension()))
        return unwritableKind(path);
    return std::nullopt;
}

std::optional<FormatIssue> whyNoTextOfKind(const FilePath& path, const QString& extension)
{
    if (asksForSeparators(path) && path.extension() != extension)
        return unwritableKind(path);
    return whyNoText(path);
}

Expected<QString, FormatIssue> targetForGrid(const FilePath& path, const QString& chosen, const Board& board,
                                             const Source& source, const FilePath& sourcePath)
{
    const QString extension = path.extension();
    const QString binaryTarget = binaryTargets().contains(extension.mid(1)) ? extension.mid(1) : QString();
    if (!binaryTarget.isEmpty() && (chosen.isEmpty() || chosen == binaryTarget))
        return binaryTarget;
    if (isTiledMapOfKind(source, extension) && (chosen.isEmpty() || chosen == tiledTarget))
        return QString();
    if (extension == u".tmx" && (chosen.isEmpty() ? extension != sourcePath.extension() : chosen == tiledTarget))
        return QString(tiledTarget);
    const bool hasYaml = source.picture && source.picture->hasYaml();
    if (hasYamlName(path) && (chosen.isEmpty() ? source.picture || !hasYamlName(sourcePath) : chosen == robotMapTarget))
        return hasYaml ? QString() : QString(robotMapTarget);
    // A copy may keep the original's format together with its extension, whatever that is.
    if (chosen.isEmpty() && !source.picture && extension == sourcePath.extension())
        return QString();
    if (std::optional<FormatIssue> issue = whyNoText(path))
        return std::move(*issue);
    if (!chosen.isEmpty()) {
        const std::optional<FormatTarget> to = findTarget(chosen);
        const bool fitsName = to && (to->target.extension == extension || to->target.spelling.extension == extension);
        if (asksForSeparators(path) && !fitsName)
            return unwritableKind(path);
        return chosen;
    }
    // A robot's map keeps its format only under a name without an extension. Any other name asks for text.
    const bool asksForText = !extension.isEmpty() || (hasYaml && path.isStream());
    if (!board.placement.isEmpty() && asksForText && !asksForSeparators(path))
        return saveTargets().front();
    const Spelling& spelling = source.style->spelling;
    const bool hasThatKind = !spelling.wholeText && rowsMakeFileOfKind(extension, board, spelling);
    return hasThatKind ? QString() : targetOfExtension(extension);
}

Expected<QString, FormatIssue> targetForResult(const FilePath& path, RouteForm form, const Board& board,
                                               const Source& source)
{
    if (std::optional<FormatIssue> issue = whyNoText(path))
        return std::move(*issue);
    const QString target = targetOfExtension(path.extension());
    // A result is text, which must not pass for a binary file like the one that it was made from.
    if (isBinaryTarget(target))
        return target == source.format ? Expected<QString, FormatIssue>(unwritableKind(path)) : QString();
    if (const std::optional<FormatIssue> issue = whyNotInTarget(board, target); issue && form == RouteForm::Grid)
        return *issue;
    // A list of cells or waypoints is already valid CSV, and so is one line of moves.
    if (form != RouteForm::Grid && !target.isEmpty() && path.extension() != u".csv")
        return unwritableKind(path);
    if (form != RouteForm::Grid || target.isEmpty())
        return QString();
    return rowsMakeFileOfKind(path.extension(), board, source.style->spelling) ? QString() : target;
}

bool asksForSeparators(const FilePath& path)
{
    const QString target = targetOfExtension(path.extension());
    return !target.isEmpty() && !isBinaryTarget(target);
}

} // namespace gridwright
