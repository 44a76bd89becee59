#include "window/document/grid/floor_edits.h"

namespace gridwright {

std::optional<int> suggestedFloorsOf(const GridDocument& document)
{
    const std::vector<FormatIssue>& warnings = document.onFile().reading.warnings;
    const auto found = std::ranges::find(warnings, FormatIssue::Kind::MayBeFloors, &FormatIssue::kind);
    return found == warnings.end() ? std::nullopt : std::optional(found->details.front().toInt());
}

bool hasUnreadBlocks(const GridDocument& document)
{
    return !document.source().picture && (document.source().mazes > 1 || suggestedFloorsOf(document));
}

void readAsFloors(GridDocument& document, const Rules& rules)
{
    Setup setup = document.setupFor({});
    setup.rules = rules;
    setup.part = {};
    document.reinterpret(setup);
}

} // namespace gridwright
