#include "window/ui/grid/picture_guide.h"

namespace gridwright {

PictureGuide::PictureGuide(GridSession& session, GridInput& input, Banner& prompt)
    : QObject(&input), m_session(session), m_input(input), m_prompt(prompt)
{
    connect(&session.document(), &GridDocument::opened, this, &PictureGuide::begin);
    connect(&session.document(), &GridDocument::reinterpreted, this, &PictureGuide::begin);
    connect(&session.document(), &GridDocument::stateChanged, this, &PictureGuide::follow);
}

void PictureGuide::begin()
{
    const Picture* const picture = m_session.document().source().picture.get();
    m_isGuiding = picture && (picture->found || picture->greys);
    follow();
    emit m_session.changed();
}

void PictureGuide::follow()
{
    const GridDocument& document = m_session.document();
    if (!m_isGuiding || document.isInGesture() || document.isEditing())
        return;
    const Ends& ends = document.board().ends;
    std::optional<Role> lacking;
    if (ends.start.cells.empty())
        lacking = Role::Start;
    else if (ends.end.cells.empty())
        lacking = Role::End;
    const std::optional<Role> asked = std::exchange(m_asked, lacking);
    if (lacking && lacking != asked) {
        m_input.setTool(toolNamed(lacking == Role::Start ? "start" : "end"));
        m_prompt.say(Banner::Tone::Information, lacking == Role::Start ? tr("Click where the route should start.")
                                                                       : tr("Now click where it should end."));
    }
    if (lacking)
        return;
    m_isGuiding = false;
    m_prompt.dismiss();
    if (asked)
        m_input.setTool(0);
    if (!m_session.result().isOn())
        m_session.run(jobTable().front());
}

} // namespace gridwright
