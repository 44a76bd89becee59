#include "io/classroom/answers/vocabulary.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <array>

namespace gridwright {

namespace {

struct SenseRow {
    Sense sense;
    const char* words; ///< A word that ends in * stands for all words that begin with it.
};

// The languages are English, German, Spanish, French, Portuguese, Italian, Dutch, Russian, Chinese and Japanese.
constexpr std::array senseRows{
    SenseRow{Sense::Filler, "a an any the be been is was are were has have does do did it there this one at in on of "
                            "could can valid such feasible available total number count taken needed required takes "
                            "point pos position optional able ein eine einen der die das es se un una el la de del le "
                            "du um uma o il 的 为 是 可行 可以 há は が の を です"},
    SenseRow{Sense::Route,
             "path route way backtrace directions actions weg pfad camino ruta chemin "
             "itinéraire caminho rota percorso cammino pad путь пути маршрут* 路径 路线 通路 路 経路 ルート"},
    SenseRow{Sense::Solution, "solution lösung loesung solución solucion solução soluzione oplossing "
                              "решени* 解"},
    SenseRow{Sense::Routes, "paths routes ways solutions wege lösungen caminos chemins caminhos rotas"},
    SenseRow{Sense::Answer, "answer result antwort ergebnis respuesta resultado réponse résultat resposta ответ "
                            "результат 答案 结果 答え 結果"},
    SenseRow{Sense::Length, "length len distance dist länge laenge weglänge pfadlänge distanz longitud distancia "
                            "longueur comprimento distância lunghezza lengte длин* расстояние 长度 距离 長さ 距離"},
    SenseRow{Sense::Steps,
             "steps moves hops schritt* züge pasos movimientos étapes coups passos movimentos passi stappen шаг* "
             "ход ходов 步数 步 歩数 歩 手数 ステップ"},
    SenseRow{Sense::Cells,
             "cells cell nodes node squares tiles states vertices zellen knoten felder celdas nodos cases "
             "células клет* 节点 格 マス ノード"},
    SenseRow{Sense::Cost, "cost costs risk kosten coste costo coût custo стоимость 代价 コスト"},
    SenseRow{Sense::Best, "shortest cheapest lowest fewest least minimum minimal min optimal best kürzest* corto court "
                          "curto kortste кратчайш* 最短 最少"},
    SenseRow{Sense::Visited,
             "visit* explor* expan* closed pop popped popping dequeue* seen current order trace besucht* "
             "посещ* 访问 扩展 探索 訪問"},
    SenseRow{Sense::OtherList,
             "frontier fringe queue stack open push* enqueue* neighbo* successor* wall walls obstacle* "
             "parent* child* add added adding"},
    SenseRow{Sense::OtherMeasure, "time runtime elapsed took duration search* iterat* heuristic manhattan euclid* "
                                  "estimat* max maximum memory generated examined processed checked evaluated size "
                                  "dimension* width height rows columns cols seed id student name date version zeit "
                                  "laufzeit tiempo temps tempo время 时间 耗时 用时 時間"},
    SenseRow{Sense::Unit, "ms ns us µs μs sec secs second* milli* micro* nano* hour* days kb mb bytes sekunden "
                          "segundos мс сек* 秒 毫秒 ミリ秒"},
    SenseRow{Sense::Maze, "maze labyrinth* laberinto labirinto doolhof лабиринт* 迷宫 迷路"},
    SenseRow{Sense::Title,
             "part case test task problem puzzle level round step day lab hw homework assignment exercise "
             "question aufgabe teil caso"},
    SenseRow{Sense::Go, "move moved moving go going went dir direction action heading"},
    SenseRow{Sense::End, "start* goal end ending exit escape finish source target destination nearest ziel ausgang "
                         "salida meta sortie saída início destino выход* 起点 终点 出口 スタート ゴール"},
    SenseRow{Sense::From, "from between von desde"},
    SenseRow{Sense::To, "to nach"},
    SenseRow{Sense::FirstAxis, "row r x"},
    SenseRow{Sense::SecondAxis, "col column c y"},
    SenseRow{Sense::No,
             "no not false cannot can't cant couldn't couldnt isn't wasn't doesn't didn't don't unable "
             "failed kein* nicht nein sin ningún ninguna pas aucun* non não nao nem nenhum* sem nessun* geen "
             "niet nee не нет 没有 无法 无 未 不 不能 なし ない ありません"},
    SenseRow{Sense::Yes, "yes true ja sí oui sim да"},
    SenseRow{Sense::Nothing, "none null nil undefined empty inf infinity"},
    SenseRow{Sense::Impossible, "unreachable unsolvable impossible trapped unlösbar unerreichbar unmöglich imposible "
                                "inalcanzable impossível невозможно недостижим* 找不到 不可达 見つかりません "
                                "存在しません 到達不可 到達できません"},
    SenseRow{Sense::Find, "find finden encontrar trouver найти"},
    SenseRow{
        Sense::Found,
        "found exist* gefunden gibt hay encontr* trouvé* trovato gevonden найден* существует 找到 存在 見つかりました"},
    SenseRow{Sense::Reach, "reach reached reachable connected possible erreichbar möglich 到达"},
    SenseRow{Sense::Solve, "solve lösen resolver résoudre решить"},
    SenseRow{Sense::Solved, "solved solvable gelöst lösbar resuelto"},
    SenseRow{Sense::Question, "whether if checking"},
    SenseRow{Sense::OtherTopic, "backtrack* back forward code"},
    SenseRow{Sense::Error, "error exception invalid denied fatal fehler erreur erro ошибка 错误 エラー"},
    SenseRow{Sense::Warning, "warning line"},
    SenseRow{Sense::Load, "read reading load* parse parsing"},
    SenseRow{Sense::Given, "given supplied entered passed argument*"},
    SenseRow{Sense::Process, "process exited terminated returncode"},
    SenseRow{Sense::Hedge, "abort* stopped stuck exceed* limit than approx* roughly maybe probably guess"},
    SenseRow{Sense::Give, "give gave giving"},
    SenseRow{Sense::After, "after"},
    SenseRow{Sense::File, "file directory specified provided usage module"},
    SenseRow{Sense::Myself, "i i'm i've my me ich mein* pude je j'ai я 我"},
    SenseRow{Sense::Sorry,
             "sorry apolog* leid entschuldigung siento perdón désolé* извините 抱歉 对不起 すみません ごめんなさい"},
    SenseRow{Sense::Excuse, "yet todo implemented unfinished timeout timed crash* bug skipped submitted"},
};

const QHash<QString, Sense>& sensesOfWords()
{
    static const QHash<QString, Sense> senses = [] {
        QHash<QString, Sense> all;
        for (const SenseRow& row : senseRows) {
            for (const QString& word : QString::fromUtf8(row.words).split(u' '))
                all.insert(word, row.sense);
        }
        return all;
    }();
    return senses;
}

struct MoveName {
    QStringView name;
    std::string_view letters;
};

/// Spells the whole text with the names of one alphabet. The result is empty if that is not possible.
std::string spelledWith(std::initializer_list<MoveName> alphabet, QStringView text)
{
    std::string letters;
    while (!text.isEmpty()) {
        const auto* const next = std::ranges::find_if(
            alphabet, [&](const MoveName& each) { return text.startsWith(each.name, Qt::CaseInsensitive); });
        if (next == alphabet.end())
            return {};
        letters += next->letters;
        text = text.sliced(next->name.size());
    }
    return letters;
}

} // namespace

Sense senseOf(QStringView word)
{
    constexpr qsizetype shortestStem = 3;
    constexpr qsizetype longestWord = 24;
    if (word.size() > longestWord)
        return Sense::Unknown;
    const QString lower = word.toString().toLower().replace(u'’', u'\'');
    Sense sense = sensesOfWords().value(lower);
    for (qsizetype length = lower.size(); sense == Sense::Unknown && length >= shortestStem; --length)
        sense = sensesOfWords().value(lower.first(length) + u'*');
    return sense;
}

qsizetype lengthOfFirstWord(QStringView text)
{
    constexpr qsizetype longest = 7;
    qsizetype length = std::min(text.size(), longest);
    while (length > 1 && !sensesOfWords().contains(text.first(length).toString()))
        --length;
    return length;
}

std::string compassLettersOf(QStringView word)
{
    std::string letters = spelledWith({{u"u", "N"}, {u"r", "E"}, {u"d", "S"}, {u"l", "W"}}, word);
    if (letters.empty())
        letters = spelledWith({{u"n", "N"}, {u"e", "E"}, {u"s", "S"}, {u"w", "W"}}, word);
    if (letters.empty())
        letters = spelledWith({{u"north", "N"}, {u"east", "E"}, {u"south", "S"}, {u"west", "W"}}, word);
    if (letters.empty())
        letters = spelledWith({{u"up", "N"}, {u"right", "E"}, {u"down", "S"}, {u"left", "W"}}, word);
    if (letters.empty()) {
        letters = spelledWith({{u"^", "N"},
                               {u">", "E"},
                               {u"v", "S"},
                               {u"<", "W"},
                               {u"↑", "N"},
                               {u"→", "E"},
                               {u"↓", "S"},
                               {u"←", "W"},
                               {u"⬆", "N"},
                               {u"➡", "E"},
                               {u"⬇", "S"},
                               {u"⬅", "W"},
                               {u"↗", "NE"},
                               {u"↘", "SE"},
                               {u"↙", "SW"},
                               {u"↖", "NW"}},
                              word);
    }
    return letters;
}

} // namespace gridwright
