"""The endpoints that take the App's JWT."""

from datetime import timedelta

from aiohttp import web

from tests.fake_github import payloads
from tests.fake_github.gate import Refusal, Token, not_found, require_app
from tests.fake_github.state import now

routes = web.RouteTableDef()


@routes.get("/app")
async def get_app(request):
    return web.json_response(payloads.app(require_app(request)))


@routes.post(r"/app/installations/{id:\d+}/access_tokens")
async def create_token(request):
    github = require_app(request)
    installation = github.installations.get(int(request.match_info["id"]))
    if installation is None or installation.removed:
        raise not_found()
    if installation.suspended:
        raise Refusal(403, "This installation has been suspended")
    token = github.grant(Token(github.bot_login, installation))
    return web.json_response({"token": token, "expires_at": payloads.timestamp(now() + timedelta(hours=1))}, status=201)


@routes.get("/app/hook/deliveries")
async def list_deliveries(request):
    deliveries = require_app(request).webhooks.deliveries
    end = int(request.query.get("cursor", len(deliveries)))
    start = max(0, end - min(int(request.query.get("per_page", 30)), 100))
    more = {"Link": f'<{request.url.update_query(cursor=start)}>; rel="next"'} if start else {}
    return web.json_response([_delivery(each) for each in reversed(deliveries[start:end])], headers=more)


@routes.post(r"/app/hook/deliveries/{id:\d+}/attempts")
async def redeliver(request):
    webhooks = require_app(request).webhooks
    delivery = next((each for each in webhooks.deliveries if each.id == int(request.match_info["id"])), None)
    if delivery is None:
        raise Refusal(422, "Validation Failed")
    webhooks.send_soon(delivery.event)
    return web.json_response({}, status=202)


def _delivery(delivery):
    payload = delivery.event.payload
    return {
        "id": delivery.id,
        "guid": delivery.event.guid,
        "delivered_at": payloads.timestamp(delivery.delivered_at),
        "redelivery": delivery.redelivery,
        "duration": 0.01,
        "status": "OK" if 200 <= delivery.status < 300 else "failed",
        "status_code": delivery.status,
        "event": delivery.event.name,
        "action": payload.get("action"),
        "installation_id": payload.get("installation", {}).get("id"),
        "repository_id": payload.get("repository", {}).get("id"),
    }
