#include "cli/options/lattice_options.h"

#include "cli/options/generate_options.h"

namespace gridwright {

namespace {

/// A number too long for an int is still a count, and is refused for being past the limit.
int countOfText(const QString& text)
{
    const bool isWhole =
        std::ranges::all_of(text, [](QChar character) { return character >= u'0' && character <= u'9'; });
    return isWhole ? static_cast<int>(std::min(text.toDouble(), 1e9)) : 0;
}

Option countingOption(const QString& name, const QString& help)
{
    return {.name = name,
            .valueName = "N",
            .help = help,
            .accepts = [](const QString& value) { return countOfText(value) >= 1; },
            .expects = "a whole number from 1 up"};
}

} // namespace

QList<Option> latticeOptions()
{
    QStringList names;
    for (const LatticeKindInfo& info : latticeKindTable())
        names << QString::fromUtf8(info.name);
    return {{"lattice", "NAME", "The shape of the rooms", names},
            countingOption("floors", "Floors that are joined by stairs")};
}

QList<Option> roomCountOptions()
{
    return {{.name = "rooms",
             .valueName = "WxH",
             .help = "The rooms across and down, on each floor",
             .accepts = [](const QString& value) { return sizeOfText(value).has_value(); },
             .expects = "a width and a height, such as 20x14"},
            countingOption("rings", "The rings of a round maze")};
}

std::optional<QString> takeLatticeOptions(GenerateOptions& options, const Invocation& invocation)
{
    const LatticeKind usual = invocation.has("rings") ? LatticeKind::Round : LatticeKind::Square;
    const LatticeKindInfo& info = infoOf(latticeKindNamed(invocation.value("lattice").toStdString()).value_or(usual));
    const int floors = countOfText(invocation.value("floors", "1"));
    const std::optional<GridSize> rooms = sizeOfText(invocation.value("rooms"));
    const bool isLattice = info.kind != LatticeKind::Square || floors > 1;
    const QString sizing = info.isSizedByRings ? "rings" : "rooms";
    for (const char* option : {"rings", "rooms", "size"}) {
        // A booklet's --size is the size of the drawing, and suits every lattice.
        const bool isCellSize = option == QLatin1String("size");
        const bool suits =
            isCellSize ? !invocation.has(sizing) && (!isLattice || !invocation.offers("rooms")) : option == sizing;
        if (invocation.has(option) && !suits)
            return QStringLiteral("gridwright-cli: Give the size of this maze with --%1, and leave out --%2.")
                .arg(sizing, option);
    }
    if (!isLattice) {
        if (rooms)
            options.size = {2 * rooms->width + 1, 2 * rooms->height + 1};
        return std::nullopt;
    }
    options.lattice = usualLatticePlan(info.kind, floors);
    options.lattice->rooms = rooms.value_or(options.lattice->rooms);
    if (invocation.has("rings"))
        options.lattice->rooms.height = countOfText(invocation.value("rings")) + 1;
    if (!invocation.has("ends"))
        options.ends = usualEndsOf(info.kind);
    return std::nullopt;
}

} // namespace gridwright
