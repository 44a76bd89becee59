#include "window/ui/grid/picture_guide.h"

namespace gridwright {

PictureGuide::PictureGuide(GridSession& session, GridInput& input, Banner& prompt)
    : QObject(&input), m_session(session), m_input(input), m_prompt(prompt)
{
    connect(&session.document(), &GridDocument::opened, this, &PictureGuide::begin);
    connect(&session.document(), &GridDocument::reinterpreted, this, &PictureGuide::begin);
    connect(&session.document(), &GridDocument::stateChanged, this, &PictureGuide::askForMissingEnd);
}

void PictureGuide::begin()
{
    const Picture* const picture = m_session.document().source().picture.get();
    m_isGuiding = picture && (picture->found || picture->greys);
    askForMissingEnd();
    emit m_session.changed();
}

void PictureGuide::askForMissingEnd()
{
    const GridDocument& document = m_session.document();
    if (!m_isGuiding || document.isInGesture() || document.isEditing())
        return;
    const Ends& ends = document.board().ends;
    std::optional<Role> missing;
    if (ends.start.cells.empty())
        missing = Role::Start;
    else if (ends.end.cells.empty())
        missing = Role::End;
    const std::optional<Role> asked = std::exchange(m_asked, missing);
    if (missing && missing != asked) {
        m_input.setTool(toolNamed(missing == Role::Start ? "start" : "end"));
        m_prompt.say(Banner::Tone::Information, missing == Role::Start ? tr("Click where the route should start.")
                                                                       : tr("Now click where it should end."));
    }
    if (missing)
        return;
    m_isGuiding = false;
    m_prompt.dismiss();
    if (asked)
        m_input.setTool(0);
    if (!m_session.result().isOn())
        m_session.run(jobTable().front());
}

} // namespace gridwright
