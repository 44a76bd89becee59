#pragma once

#include "window/document/grid/grid_document.h"
#include "window/ui/banner.h"

namespace gridwright {

/// Offers the ways to read a grid's file as buttons in its banner, each with a picture of what it gives.
class ReadingOffers : public QObject {
    Q_OBJECT

public:
    ReadingOffers(GridDocument& document, Banner& banner);

    /// Adds the buttons to the banner's message, if the last reading was not sure.
    void addForDoubt();
    /// Detects the readings again as if none had been chosen, and offers the best of them.
    void showAll();

private:
    enum class FirstReading { InUse, NotInUse };
    void add(const std::vector<Proposal>& readings, FirstReading first);
    void addLayers(FormatIssue::Kind doubt, std::vector<Proposal> readings);
    void addPages();

    GridDocument& m_document;
    Banner& m_banner;
    Worker m_worker;
};

} // namespace gridwright
