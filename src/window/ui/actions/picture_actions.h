#pragma once

#include "render/export/page.h"
#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions Export Picture, Copy as Image and Print.
class PictureActions : public Actions {
    Q_OBJECT

public:
    explicit PictureActions(Workbench& bench);

    void refresh() override;

private:
    void exportPicture(GridPage& page);
    void copyImage(GridPage& page);
    void print(GridPage& page);
    void preview(const std::vector<Page>& pages);
};

} // namespace gridwright
