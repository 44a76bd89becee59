#pragma once

#include "render/page.h"
#include "ui/commands/commands.h"

namespace gridwright {

/// Export, Copy as Image, and Print.
class PictureCommands : public Commands {
    Q_OBJECT

public:
    explicit PictureCommands(Workbench& bench);

    void refresh() override;

private:
    void exportPicture(GridPage& page);
    void copyImage(GridPage& page);
    void print(GridPage& page);
    void preview(const std::vector<Page>& pages);
};

} // namespace gridwright
