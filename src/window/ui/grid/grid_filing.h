#pragma once

#include "window/ui/filing.h"
#include "window/ui/grid/reading_offers.h"
#include "window/ui/grid/view/grid_view.h"

namespace gridwright {

/// Adds to Filing what only grids need: the choice of a format, and the warnings from reading and writing.
class GridFiling : public Filing {
    Q_OBJECT

public:
    GridFiling(GridDocument& document, GridView& view, Banner& banner, QWidget* parent);
    ~GridFiling() override;

    bool saveAs() override;
    bool confirmClose() override;

    /// Returns a path beside the grid's file, with the same name but with `ending` instead of the extension.
    FilePath pathBeside(const QString& ending) const;

    /// Whether the path names the grid's file, or the image of its robot's map.
    bool isOwnFile(const FilePath& path) const;
    /// Returns false, and says why in the banner, if isOwnFile() is true for the path.
    bool mayWriteTo(const FilePath& path);

    ReadingOffers& offers() { return m_offers; }

    /// Tells whether another tab has that file open.
    std::function<bool(const FilePath&)> isOpenElsewhere;

private:
    bool canSaveInPlace() const override;
    FilePath ownPath() const;
    /// Whether the file is the image that the YAML file of a robot's map names, or named before Save As.
    bool isOwnImage(const FilePath& path) const;
    QStringList offeredTargets() const;
    FilePath offeredPath() const;
    bool askAboutLosses(const QString& losses);
    void reportOpening();
    void reportReading();
    void reportWarningsOfSaving();
    void withdrawLegendWarnings();
    void offerFormats();
    void offerToFillGaps();
    QString warningsText() const;

    GridDocument& m_grid;
    GridView& m_view;
    ReadingOffers m_offers;
    QString m_shownWarnings; ///< What reportReading() last put into the banner.
};

} // namespace gridwright
