% Solid movement: each mover(E) needs a path of single steps toward its end cell.

moves(T,L,E) :- turn(T), level(T,L), mover(E), not absent(L,E).

% ahead(T,E,P,C,D): from coordinate C, the end lies in direction D.
ahead(T,E,P,V-D,D) :- moves(T,L,E), position(P), at(T,0,E,P,V), D = (-1;1), range(L,E,P,Low,High),
                      Low <= V-D, V-D <= High.
ahead(T,E,P,C-D,D) :- ahead(T,E,P,C,D), level(T,L), range(L,E,P,Low,High), Low <= C-D, C-D <= High.

leaves(T,E,X,Y) :- moves(T,_,E), step(S,T), value(S,E,x,X), value(S,E,y,Y).
enters(T,E,X+D,Y) :- leaves(T,E,X,Y), ahead(T,E,x,X,D), level(T,L), not block(L,X+D,Y).
enters(T,E,X,Y+D) :- leaves(T,E,X,Y), ahead(T,E,y,Y,D), level(T,L), not block(L,X,Y+D).
leaves(T,E,X,Y) :- enters(T,E,X,Y), not barred(T,E,X,Y).
arrives(T,E) :- at(T,0,E,x,X), at(T,0,E,y,Y), enters(T,E,X,Y).
stays(T,E,P) :- moves(T,_,E), position(P), step(S,T), value(S,E,P,V), at(T,0,E,P,V).
arrives(T,E) :- stays(T,E,x), stays(T,E,y).
% A move around the edge of the map has no path.
arrives(T,E) :- position(P), variable(E,P,wrap), raw(T,E,P,V), not at(T,0,E,P,V).
faulty(T) :- moves(T,_,E), not arrives(T,E).

% A barrier(L,C,F) is a clause whose literal F is a notOn fact. It is judged on the values that the actor's
% effects leave: mid(T).
checks(mid(T),L,F) :- turn(T), level(T,L), barrier(L,C,_), option(C,F).
watched(L,E) :- barrier(L,C,_), option(C,F), compares(F,E,_,_,_).
watched(L,(E;Other)) :- barrier(L,C,_), option(C,F), places(F,E,Other,_).
value(mid(T),E,P,V) :- level(T,L), watched(L,E), at(T,0,E,P,V).
excused(T,C) :- barrier(_,C,F), option(C,Exception), Exception != F, true(mid(T),Exception).
avoids(T,E,Other) :- moves(T,L,E), barrier(L,C,F), places(F,E,Other,_), not excused(T,C), not gone(mid(T),E).
avoids(T,E,Other) :- moves(T,L,E), barrier(L,C,F), places(F,Other,E,_), not excused(T,C), not gone(mid(T),E).
barred(T,E,X,Y) :- avoids(T,E,goal), level(T,L), goalAt(L,X,Y).
barred(T,E,X,Y) :- avoids(T,E,Other), at(T,0,Other,x,X), at(T,0,Other,y,Y), not gone(mid(T),Other).

% A collision suspends gravity and the round's rules. It is guessed and then checked, which keeps the conditions
% out of the recursion over values.
{ collides(T) } :- turn(T), level(T,L), fatal(L,_).
collision(T) :- turn(T), level(T,L), fatal(L,C), not met(mid(T),C).
:- collides(T), not collision(T).
:- collision(T), not collides(T).
