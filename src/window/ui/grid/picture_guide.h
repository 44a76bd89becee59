#pragma once

#include "window/ui/banner.h"
#include "window/ui/grid/tools/grid_input.h"

namespace gridwright {

/// Solves a picture as soon as it is open. If the picture shows no ends, it first asks the user to click on them.
class PictureGuide : public QObject {
    Q_OBJECT

public:
    PictureGuide(GridSession& session, GridInput& input, Banner& prompt);

private:
    void begin();
    void askForMissingEnd();

    GridSession& m_session;
    GridInput& m_input;
    Banner& m_prompt;
    bool m_isGuiding = false;
    std::optional<Role> m_asked;
};

} // namespace gridwright
