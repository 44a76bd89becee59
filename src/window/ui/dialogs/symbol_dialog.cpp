#include "window/ui/dialogs/symbol_dialog.h"

#include "io/formats/legend/rule_symbols.h"
#include "render/scene/cell_face.h"
#include "ui_symbol_dialog.h"
#include "window/document/grid/grid_model.h"
#include "window/ui/grid/view/grid_view.h"
#include "window/ui/help/manual_window.h"

#include <QPainter>
#include <QPushButton>

namespace gridwright {

namespace {

struct SymbolKind {
    QString title;
    QString about;
    std::optional<Role> role;    ///< It is not set for "any other symbol".
    std::string_view characters; ///< The first of these that is free is suggested.
};

std::vector<SymbolKind> symbolKinds()
{
    return {
        {SymbolDialog::tr("A wall"), SymbolDialog::tr("No route passes it."), Role::Wall, "#XW%@&"},
        {SymbolDialog::tr("Terrain with a cost"),
         SymbolDialog::tr("A route can cross it, but pays more than on floor."), Role::Floor, "wmtuvyz"},
        {SymbolDialog::tr("A key and its door"), SymbolDialog::tr("The door opens once the route has passed the key."),
         Role::Key, "abcdfhijkl"},
        {SymbolDialog::tr("A portal"),
         SymbolDialog::tr("Draw it in two cells. A route can jump from one to the other."), Role::Portal, "@OQRUVYZ"},
        {SymbolDialog::tr("An item"), SymbolDialog::tr("A route must pass every cell that has one."), Role::Item,
         "$!?&+"},
        {SymbolDialog::tr("Any other symbol"), SymbolDialog::tr("You can give it a role in the Legend later."),
         std::nullopt, ""},
    };
}

/// Returns the first character that the legend has in neither case, or an empty text.
std::string freeCharacter(std::string_view characters, const Legend& legend)
{
    for (const char character : characters) {
        std::string text(1, character);
        if (!legend.find(text) && !legend.find(otherCaseOf(text).value_or(text)))
            return text;
    }
    return {};
}

/// Terrain gets the colour of water, mud, forest and sand in turn. The other roles have colours of their own.
std::optional<std::uint32_t> colourForNew(Role role, const Legend& legend)
{
    constexpr std::array<std::uint32_t, 4> terrainColours{0x8fc1e8, 0xbf9b6e, 0x86b97a, 0xe6d38a};
    const auto isColouredFloor = [](const Symbol& symbol) { return symbol.role == Role::Floor && symbol.colour; };
    const auto earlier = static_cast<std::size_t>(std::ranges::count_if(legend.symbols(), isColouredFloor));
    return role == Role::Floor ? std::optional(terrainColours[earlier % terrainColours.size()]) : std::nullopt;
}

QIcon swatchOfKind(const SymbolKind& kind, Legend legend, const Theme& theme)
{
    constexpr int side = 48;
    constexpr int radius = 8;
    QColor colour(theme.floor);
    if (kind.role) {
        const Symbol symbol{.text = "new", .role = *kind.role, .colour = colourForNew(*kind.role, legend)};
        colour = colourOfSymbol(legend, legend.add(symbol).value_or(0), theme);
    }
    QPixmap swatch(side, side);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 1));
    painter.setBrush(colour);
    painter.drawRoundedRect(swatch.rect().adjusted(2, 2, -2, -2), radius, radius);
    painter.end();
    QIcon icon(swatch);
    icon.addPixmap(swatch, QIcon::Selected);
    return icon;
}

} // namespace

SymbolDialog::SymbolDialog(const GridDocument& document, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SymbolDialog>()), m_legend(document.board().legend),
      m_holdsNumbers(formatOf(document.source()).holdsNumbers)
{
    m_ui->setupUi(this);
    ManualWindow::offerIn(*this, "drawing.md#symbols");
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Add"));
    for (const SymbolKind& kind : symbolKinds())
        new QListWidgetItem(swatchOfKind(kind, m_legend, themeFor(palette())), kind.title, m_ui->kinds);
    connect(m_ui->kinds, &QListWidget::currentRowChanged, this, &SymbolDialog::suggest);
    connect(m_ui->symbol, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const std::optional<std::string> door = otherCaseOf(text.toStdString()); door && !m_ui->door->isModified())
            m_ui->door->setText(QString::fromStdString(*door));
    });
    for (const QLineEdit* field : {m_ui->symbol, m_ui->door})
        connect(field, &QLineEdit::textChanged, this, &SymbolDialog::validate);
    m_ui->kinds->setCurrentRow(0);
}

SymbolDialog::~SymbolDialog() = default;

void SymbolDialog::suggest()
{
    const SymbolKind kind = symbolKinds()[m_ui->kinds->currentRow()];
    const std::string text = freeCharacter(kind.characters, m_legend);
    m_ui->about->setText(kind.about);
    m_ui->symbol->setText(QString::fromStdString(text));
    m_ui->door->setText(QString::fromStdString(otherCaseOf(text).value_or("")));
    m_ui->form->setRowVisible(m_ui->door, kind.role == Role::Key);
    m_ui->form->setRowVisible(m_ui->cost, kind.role == Role::Floor);
    validate();
}

bool SymbolDialog::hasChosenRoles() const
{
    return symbolKinds()[m_ui->kinds->currentRow()].role.has_value();
}

std::vector<Symbol> SymbolDialog::symbols() const
{
    const auto textOf = [this](const QLineEdit* field) {
        return field->text().isEmpty() ? std::string()
                                       : symbolTextOf(field->text().trimmed(), m_holdsNumbers).value_or("");
    };
    const std::optional<Role> role = symbolKinds()[m_ui->kinds->currentRow()].role;
    std::vector<Symbol> added{{.text = textOf(m_ui->symbol)}};
    if (!role)
        return added;
    added.front().role = *role;
    added.front().colour = colourForNew(*role, m_legend);
    if (role == Role::Floor)
        added.front().cost = m_ui->cost->value();
    if (role == Role::Key)
        added.push_back({.text = textOf(m_ui->door), .role = Role::Door, .key = added.front().text});
    return added;
}

QString SymbolDialog::problem() const
{
    const std::vector<Symbol> added = symbols();
    for (const Symbol& symbol : added) {
        if (symbol.text.empty())
            return m_holdsNumbers ? tr("Type one character or a number.") : tr("Type one character.");
        if (hasChosenRoles() && m_legend.find(symbol.text))
            return tr("The grid already has “%1”. Choose another symbol.").arg(QString::fromStdString(symbol.text));
    }
    return added.size() > 1 && added[0].text == added[1].text ? tr("The key and the door need different symbols.")
                                                              : QString();
}

void SymbolDialog::validate()
{
    m_ui->problem->setText(problem());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(m_ui->problem->text().isEmpty());
}

} // namespace gridwright
